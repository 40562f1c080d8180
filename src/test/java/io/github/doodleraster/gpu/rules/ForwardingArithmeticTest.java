package io.github.doodleraster.gpu.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;

class ForwardingArithmeticTest {
  /** An inherited default would take the place of the device's own operation. */
  @Test
  void declaresEveryOperation() {
    assertThat(ForwardingArithmetic.class.getMethods())
        .extracting(Method::getDeclaringClass)
        .containsOnly(ForwardingArithmetic.class, Object.class);
  }
}

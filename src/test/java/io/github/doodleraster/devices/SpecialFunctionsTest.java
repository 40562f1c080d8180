package io.github.doodleraster.devices;

import static io.github.doodleraster.gpu.rules.SpecialFunction.ATAN;
import static io.github.doodleraster.gpu.rules.SpecialFunction.COS;
import static io.github.doodleraster.gpu.rules.SpecialFunction.EXP;
import static io.github.doodleraster.gpu.rules.SpecialFunction.EXP2;
import static io.github.doodleraster.gpu.rules.SpecialFunction.INVERSESQRT;
import static io.github.doodleraster.gpu.rules.SpecialFunction.LENGTH;
import static io.github.doodleraster.gpu.rules.SpecialFunction.LOG;
import static io.github.doodleraster.gpu.rules.SpecialFunction.LOG2;
import static io.github.doodleraster.gpu.rules.SpecialFunction.MOD;
import static io.github.doodleraster.gpu.rules.SpecialFunction.POW;
import static io.github.doodleraster.gpu.rules.SpecialFunction.SIN;
import static io.github.doodleraster.gpu.rules.SpecialFunction.SQRT;
import static io.github.doodleraster.gpu.rules.SpecialFunction.TAN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Chromium;
import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.Softpipe;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.FloatArithmetic;
import io.github.doodleraster.gpu.rules.SpecialFunction;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The special functions on real devices: each profile's bits, and everyone's usual error. */
class SpecialFunctionsTest {
  /** GLSL over the operands of {@link BuiltIns}, and the same in Java. */
  private record Expression(String glsl, BuiltIns.Function java) {
    float[] on(Gpu gpu) {
      return BuiltIns.inJava(gpu.arithmetic(), java);
    }
  }

  // An eighth of each are whole numbers, with 0 and 1 among them.
  private static final Expression WIDE =
      new Expression(
          "t > 1.0 ? floor(a) : t > 0.125 ? a : x",
          (gpu, x, a, b, t) -> t > 1 ? gpu.floor(a) : t > 0.125f ? a : x);
  private static final Expression FROM_ZERO =
      new Expression(
          "t > 1.0 ? floor(abs(a)) : t > 0.125 ? t : abs(x)",
          (gpu, x, a, b, t) -> t > 1 ? gpu.floor(Math.abs(a)) : t > 0.125f ? t : Math.abs(x));
  private static final Expression SMALL =
      new Expression("t > 1.0 ? floor(b) : b", (gpu, x, a, b, t) -> t > 1 ? gpu.floor(b) : b);

  /** The checksum is the CRC-32 of the little-endian floats that an H200 gave in either stage. */
  private record Case(SpecialFunction function, String call, Expression first, int onH200) {
    Expression expression() {
      return new Expression(
          call.formatted(first.glsl(), SMALL.glsl()),
          (gpu, x, a, b, t) ->
              function.of(gpu, first.java().of(gpu, x, a, b, t), SMALL.java().of(gpu, x, a, b, t)));
    }
  }

  private static final List<Case> CASES =
      List.of(
          new Case(SIN, "sin(%s)", WIDE, 0xdd61d569),
          new Case(COS, "cos(%s)", WIDE, 0x5b6d348b),
          new Case(TAN, "tan(%s)", WIDE, 0xdcad3d54),
          new Case(ATAN, "atan(%s, %s)", WIDE, 0x6f11c10f),
          new Case(POW, "pow(%s, %s)", FROM_ZERO, 0x4c0f8ea2),
          new Case(EXP, "exp(%s)", WIDE, 0x9fe51859),
          new Case(EXP2, "exp2(%s)", WIDE, 0xb6809c37),
          new Case(LOG, "log(%s)", FROM_ZERO, 0xe42ad159),
          new Case(LOG2, "log2(%s)", FROM_ZERO, 0xc792db94),
          new Case(SQRT, "sqrt(%s)", FROM_ZERO, 0x1aa9bd61),
          new Case(INVERSESQRT, "inversesqrt(%s)", FROM_ZERO, 0xfceba9d8),
          new Case(LENGTH, "length(vec2(%s, %s))", WIDE, 0x549c33ab),
          new Case(MOD, "mod(%s, %s)", WIDE, 0xfc11b1ad));

  private static final Expression NORMALIZE =
      new Expression(
          "normalize(vec2(a, b)).x", (gpu, x, a, b, t) -> a * gpu.inversesqrt(gpu.dot(a, b, a, b)));
  private static final Expression STEP_AND_CLAMP =
      new Expression(
          "step(floor(a), floor(b)) + clamp(t, min(a, b), max(a, b))",
          (gpu, x, a, b, t) ->
              gpu.step(gpu.floor(a), gpu.floor(b)) + gpu.clamp(t, Math.min(a, b), Math.max(a, b)));

  @Test
  @Tag("live")
  void theMachinesOwnDeviceComputesAsItsProfile() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      compare(GlDevice.of(gl), gl.profileForTest(), false);
    }
  }

  /** Each shader starts a browser, so the functions share one unless a property says otherwise. */
  @Test
  @Tag("live")
  void soDoesSwiftShader(@TempDir Path folder) throws IOException {
    compare(new Chromium(folder), Gpu.SWIFTSHADER, !Boolean.getBoolean("doodle.eachFunction"));
  }

  @Test
  void theNvidiaProfileComputesWhatTheCardDid() {
    for (Case each : CASES) {
      assertThat(checksum(each.expression())).as(each.call()).isEqualTo(each.onH200());
    }
    assertThat(checksum(NORMALIZE)).isEqualTo(0x5a8ae0e8);
    assertThat(checksum(STEP_AND_CLAMP)).isEqualTo(0x77abefed);
  }

  @Test
  void everyProfileKeepsTheUsualError() {
    for (Gpu gpu : Gpu.all()) {
      CASES.forEach(each -> assertUsual(each, each.expression().on(gpu), gpu.name()));
    }
  }

  @Test
  @Tag("live")
  void soDoesSoftpipe(@TempDir Path folder) throws IOException {
    Softpipe.run(SpecialFunctionsTest.class, folder, List.of());
    for (Case each : CASES) {
      float[] values = new float[BuiltIns.COUNT];
      ByteBuffer.wrap(Files.readAllBytes(folder.resolve(each.function().name())))
          .order(ByteOrder.LITTLE_ENDIAN)
          .asFloatBuffer()
          .get(values);
      assertUsual(each, values, "softpipe");
    }
  }

  /** Writes each function's values on this JVM's device into a folder. */
  public static void main(String[] arguments) throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      System.out.println(gl.device());
      for (Case each : CASES) {
        float[] values = BuiltIns.inVertexShader(GlDevice.of(gl), each.expression().glsl());
        Files.write(Path.of(arguments[0], each.function().name()), bytes(values));
      }
    }
  }

  private static void compare(Device device, Gpu gpu, boolean together) throws IOException {
    Set<SpecialFunction> inexact = ((FloatArithmetic) gpu.arithmetic()).inexact();
    List<Expression> exact = new ArrayList<>(List.of(NORMALIZE, STEP_AND_CLAMP));
    for (Case each : CASES) {
      if (inexact.contains(each.function())) {
        assertUsual(each, BuiltIns.inVertexShader(device, each.expression().glsl()), gpu.name());
      } else {
        exact.add(each.expression());
      }
    }
    int group = together ? exact.size() : 1;
    for (int from = 0; from < exact.size(); from += group) {
      compareInTurns(device, gpu, exact.subList(from, from + group));
    }
  }

  /** Runs one shader for each stage, in which the expressions take the counters in turn. */
  private static void compareInTurns(Device device, Gpu gpu, List<Expression> expressions)
      throws IOException {
    int count = expressions.size();
    float[] expected = new float[BuiltIns.COUNT];
    String glsl = "0.0";
    for (int turn = 0; turn < count; turn++) {
      Expression expression = expressions.get(turn);
      glsl = "int(counter) %% %s == %s ? (%s) : %s".formatted(count, turn, expression.glsl(), glsl);
      float[] values = expression.on(gpu);
      for (int i = turn; i < expected.length; i += count) {
        expected[i] = values[i];
      }
    }
    assertThat(Arrays.mismatch(expected, BuiltIns.inVertexShader(device, glsl)))
        .as("the first counter at which %s differs in a vertex shader", glsl)
        .isEqualTo(-1);
    assertThat(Arrays.mismatch(expected, BuiltIns.inFragmentShader(device, glsl)))
        .as("the first counter at which %s differs in a fragment shader", glsl)
        .isEqualTo(-1);
  }

  private static void assertUsual(Case each, float[] values, String device) {
    SpecialFunction function = each.function();
    Arithmetic ieee = Gpu.IEEE.arithmetic();
    float[] firsts = each.first().on(Gpu.IEEE);
    float[] seconds = SMALL.on(Gpu.IEEE);
    for (int i = 0; i < values.length && function != MOD; i++) {
      float first = firsts[i];
      float second = seconds[i];
      float result = function.of(ieee, first, second);
      boolean undefined =
          first == 0 && (function == POW && second <= 0 || function == ATAN && second == 0);
      if (undefined || !Float.isFinite(result)) {
        continue;
      }
      double usual = function.usualError(first, second, result);
      if (!(Math.abs(values[i] - result) <= usual
          && usual <= function.error(first, second, result))) {
        throw new AssertionError(
            "%s of %s and %s is %s on %s, not %s within %s"
                .formatted(function, first, second, values[i], device, result, usual));
      }
    }
  }

  private static int checksum(Expression expression) {
    CRC32 crc = new CRC32();
    crc.update(bytes(expression.on(Gpu.NVIDIA)));
    return (int) crc.getValue();
  }

  /** Every NaN becomes Java's. */
  private static byte[] bytes(float[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    for (float value : values) {
      bytes.putInt(Float.floatToIntBits(value));
    }
    return bytes.array();
  }
}

package io.github.doodleraster.trial;

import io.github.doodleraster.sprite.Scene;
import java.util.List;
import java.util.Random;

/** Faults that change only which random pose is drawn. */
final class PoseFaults {
  private PoseFaults() {}

  static List<Fault> of(Port right, Random random) {
    Scene scene = right.scene();
    float snap = scene.sprites().get(0).doodle().noiseSnap();
    float steps = Fault.pick(random, -1, 1, 2, 17);
    return List.of(
        fault("steps-late_" + steps, right.withScene(scene.withTime(scene.time() + steps * snap))),
        fault("time-in-twentieths", right.withScene(scene.withTime(scene.time() / 20))),
        fault("time-rounded-up", right.replacing("roundEven(time", "ceil(time")),
        fault("time-not-snapped", right.replacing("noiseSnap > 0.0", "false")),
        fault("mistyped-constant", right.replacing("59.4", "54.9")),
        fault("mistyped-multiplier", right.replacing("262144.0", "262114.0")),
        fault("hash-of-uv", right.replacing("atPose(p))", "atPose(vec3(texCoord, 0.0)))")),
        fault("one-number-for-both-axes", right.replacing("atPose(p)).xy", "atPose(p)).xx")),
        fault("offset-subtracted", right.replacing("p.xy += offsetAt", "p.xy -= offsetAt")));
  }

  private static Fault fault(String name, Port port) {
    return new Fault(name, Truth.WRONG_POSE, port);
  }
}

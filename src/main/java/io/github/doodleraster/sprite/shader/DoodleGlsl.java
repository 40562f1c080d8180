package io.github.doodleraster.sprite.shader;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.HashInput;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.PoseClock;
import io.github.doodleraster.sprite.SineHash;
import java.util.Arrays;
import java.util.StringJoiner;

/** Writes the part of {@code doodle.vert} that follows a doodle's settings. */
final class DoodleGlsl {
  private static final String OPAQUE =
      """
      // Gives k, in a way that keeps the compiler from folding it into the hash: that is another pose.
      float opaque(float k) {
          return flip.x != 0.0 ? k : time;
      }

      """;

  private final Doodle doodle;
  private final boolean portable;

  private DoodleGlsl(Doodle doodle) {
    this.doodle = doodle;
    portable = doodle.hash() instanceof PortableHash;
  }

  /** Macros for where the offset applies, the hash, and {@code vec2 offsetAt(vec3 p)}. */
  static String of(Doodle doodle) {
    DoodleGlsl glsl = new DoodleGlsl(doodle);
    String offset = glsl.offsetAt();
    return glsl.macros() + glsl.hash() + "\n" + (offset.contains("opaque") ? OPAQUE : "") + offset;
  }

  private String macros() {
    if (doodle.space() != Doodle.Space.OBJECT) {
      return "#define " + doodle.space() + "_SPACE\n\n";
    }
    return doodle.flipOrder() == Doodle.FlipOrder.BEFORE_HASH
        ? ""
        : "#define FLIP_" + doodle.flipOrder() + "\n\n";
  }

  private String hash() {
    if (portable) {
      return ShaderSources.text("portable.glsl");
    }
    if (!(doodle.hash() instanceof SineHash hash)) {
      throw Require.refusal(
          "a shipped shader's hash", "a sine hash or the portable one", doodle.hash());
    }
    float[] weights = hash.weights();
    float[] factors = hash.factors();
    float[] three = {
      factors[0], factors[Math.min(1, factors.length - 1)], factors[factors.length - 1]
    };
    String dot =
        "dot("
            + (weights.length == 3 ? "c" : "c." + "xy".substring(0, weights.length))
            + ", "
            + vector(weights)
            + ")";
    String credit =
        hash.equals(Hash.RANDOM3)
            ? "// Nikita Miropolskiy's hash (MIT): https://www.shadertoy.com/view/XsX3zB\n"
            : "// The one-line hash after W. J. J. Rey.\n";
    return credit
        + ("vec3 " + name() + "(vec3 c) {\n")
        + ("    float s = sin(" + dot + ");\n")
        + ("    return fract(s * " + vector(three) + ")")
        + (doodle.range() == Doodle.Range.UNIT ? ";\n}\n" : " - 0.5;\n}\n");
  }

  private String name() {
    return doodle.hash().equals(Hash.RANDOM3) ? "random3" : "rand";
  }

  private String offsetAt() {
    if (doodle.motion() == Doodle.Motion.SHIFT) {
      return "vec2 offsetAt(vec3 p) {\n    return vec2(1.0, 0.0);\n}\n";
    }
    String output = doodle.output();
    String functions = atPose("atPose", doodle.input());
    String offset = call("atPose", doodle.input()) + "." + output;
    if (doodle.inputY().isPresent()) {
      functions += atPose("atPoseY", doodle.inputY().get());
      offset =
          ("vec2(" + call("atPose", doodle.input()) + "." + output.charAt(0) + ", ")
              + (call("atPoseY", doodle.inputY().get()) + "." + output.charAt(1) + ")");
    }
    String range =
        switch (doodle.range()) {
          case CENTRED -> "";
          case UNIT -> portable ? " + 0.5" : "";
          case SIGNED -> " * 2.0";
        };
    return functions + "vec2 offsetAt(vec3 p) {\n    return " + offset + range + ";\n}\n";
  }

  private String call(String atPose, HashInput input) {
    if (!portable) {
      return name() + "(" + atPose + "(p))";
    }
    String time =
        doodle.clock().equals(PoseClock.DEFAULT)
            ? "time"
            : "(noiseSnap > 0.0 ? " + snapped() + " : " + time() + ")";
    String pose = countsPoses(input) ? "poseAt(" + time + ", noiseSnap, uint(loopPoses))" : "0u";
    return "portableOffset(" + atPose + "(p), uint(seed), " + pose + ")";
  }

  /** The portable hash takes the number of the pose, in place of a time that is added to x. */
  private boolean countsPoses(HashInput input) {
    return portable
        && doodle.motion() == Doodle.Motion.SNAPPED
        && Arrays.equals(input.time(), HashInput.DEFAULT.time());
  }

  /** A function that gives the point to hash. */
  private String atPose(String name, HashInput input) {
    boolean snaps = doodle.motion() == Doodle.Motion.SNAPPED && !countsPoses(input);
    float each = doodle.motion() == Doodle.Motion.JITTER ? 1 : 0;
    float[] factors = snaps ? input.time() : new float[] {each, each, each};
    StringBuilder body = new StringBuilder();
    StringJoiner point = new StringJoiner(", ", "    return vec3(", ");\n");
    for (int i = 0; i < 3; i++) {
      String value = i < input.reads().length() ? value(input.reads().charAt(i)) : "0.0";
      value += input.seed()[i] == 0 ? "" : " + opaque(" + input.seed()[i] + ")";
      String unsnapped = plus(value, factors[i], time());
      if (snaps && factors[i] != 0) {
        String axis = "xyz".substring(i, i + 1);
        body.append(
            "    float "
                + axis
                + " = noiseSnap > 0.0 ? "
                + plus(value, factors[i], snapped())
                + " : "
                + unsnapped
                + ";\n");
        point.add(axis);
      } else {
        point.add(unsnapped);
      }
    }
    return (snaps ? "// A snap of 0 means no snapping.\n" : "")
        + ("vec3 " + name + "(vec3 p) {\n" + body + point + "}\n\n");
  }

  private static String value(char letter) {
    return letter == 'u' ? "texCoord.x" : letter == 'v' ? "texCoord.y" : "p." + letter;
  }

  private static String plus(String value, float factor, String time) {
    if (factor == 0) {
      return value;
    }
    return value + " + " + (factor == 1 ? time : "opaque(" + factor + ") * (" + time + ")");
  }

  private String time() {
    PoseClock clock = doodle.clock();
    String time = clock.factor() == 1 ? "time" : "time * opaque(" + clock.factor() + ")";
    return clock.wrap() == 0 ? time : "mod(" + time + ", opaque(" + clock.wrap() + "))";
  }

  private String snapped() {
    PoseClock clock = doodle.clock();
    String steps = (clock.floor() ? "floor(" : "roundEven(") + time() + " / noiseSnap)";
    return "noiseSnap * "
        + (clock.loop() == 0 ? steps : "mod(" + steps + ", opaque(" + clock.loop() + ".0))");
  }

  private static String vector(float[] values) {
    String list = Arrays.toString(values);
    return (values.length == 1 ? "(" : "vec" + values.length + "(")
        + list.substring(1, list.length() - 1)
        + ")";
  }
}

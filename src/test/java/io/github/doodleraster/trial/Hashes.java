package io.github.doodleraster.trial;

import io.github.doodleraster.gl.Glsl;
import java.util.Random;

/** Legal ways to draw another pose: a device's own sine, and a port's own hash. */
final class Hashes {
  /**
   * Some devices reduce in turns themselves; the half angle makes the last bits differ there too.
   * The instance is 0, and keeps a compiler from folding the first product into the argument, which
   * it cannot do to a real sine.
   */
  private static final String FOREIGN_SINE =
      """
      float foreignSine(float x) {
          x = intBitsToFloat(floatBitsToInt(x) + gl_InstanceID);
        float halfAngle = 3.14159265 * fract(x * 0.15915494);
          return 2.0 * sin(halfAngle) * cos(halfAngle);
      }
      """;

  private static final String INTEGER_HASH =
      """
      vec3 ownHash(vec3 c) {
          uvec3 bits = floatBitsToUint(c + 0.0);
          uint h = bits.x * 2654435761u + (bits.y ^ (bits.y >> 13)) * 2246822519u;
          h = (h ^ (h >> 15)) * 3266489917u;
          h = (h ^ (h >> 13)) * 668265263u;
          h ^= h >> 16;
          return vec3(h & 65535u, h >> 16, 0u) / 65536.0 - 0.5;
      }
      """;

  private static final String TWO_SINES_HASH =
      """
      vec3 ownHash(vec3 c) {
          float x = sin(dot(c.xy, vec2(113.7, 291.3)) + 0.7);
          float y = sin(dot(c.xy, vec2(247.1, 173.9)) + 2.3);
          return vec3(fract(vec2(x, y) * 21943.317) - 0.5, 0.0);
      }
      """;

  private Hashes() {}

  /** Shaders as a device would run them whose sine no profile has. */
  static Glsl withForeignSine(Glsl glsl) {
    String vertex = glsl.vertex().replace("sin(", "foreignSine(");
    return new Glsl(vertex.replaceFirst("\n", "\n" + FOREIGN_SINE), glsl.fragment());
  }

  static Port withOwnHash(Port port, Random random) {
    String hash = random.nextBoolean() ? INTEGER_HASH : TWO_SINES_HASH;
    return port.replacing("vec2 offsetAt", hash + "vec2 offsetAt")
        .replacing("random3(atPose(p))", "ownHash(atPose(p))");
  }
}

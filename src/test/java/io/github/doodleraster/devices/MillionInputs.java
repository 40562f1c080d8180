package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Shaders;
import io.github.doodleraster.sprite.shader.ShaderSources;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * The portable hash on a million inputs, which Java and the shader each derive from a counter.
 * Coordinates have every finite exponent, and zeros of both signs. Times run from 2^-6 to 2^26
 * seconds, either way; snaps are 0 or from 2^-12 to 16 seconds; half of the inputs loop.
 */
final class MillionInputs {
  private static final int COUNT = 1_000_000;
  private static final String INPUTS =
      """
      layout(location = 0) in float counter;
      out vec2 offset;
      float time, noiseSnap;
      int seed, loopPoses;
      uint state;
      """;
  private static final String MAIN =
      """
      uint next() {
          state = state * 747796405u + 2891336453u;
          return state ^ (state >> 15);
      }

      float coordinate() {
          uint bits = next();
          uint mask = (bits & 7u) == 0u ? 0x80000000u : (bits & 0x7f800000u) == 0x7f800000u ? 0xbfffffffu : 0xffffffffu;
          return uintBitsToFloat(bits & mask);
      }

      void main() {
          state = uint(counter) * 2654435761u;
          vec3 p;
          p.x = coordinate();
          p.y = coordinate();
          p.z = coordinate();
          time = uintBitsToFloat((next() & 0x8fffffffu) + 0x3c800000u);
          uint snap = next();
          noiseSnap = (snap >> 28) == 0u ? 0.0 : uintBitsToFloat((snap & 0x07ffffffu) + 0x39800000u);
          seed = int(next());
          loopPoses = max(int(next() >> 24) - 128, 0);
          offset = portableOffset(p, uint(seed), poseAt(time, noiseSnap, uint(loopPoses))).xy;
          gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
      }
      """;

  private int state;

  private MillionInputs(int counter) {
    state = counter * 0x9e3779b1;
  }

  /** The SHA-256 of a device's offsets. */
  static String on(Device device) throws IOException {
    Shaders dialect = device.dialect();
    String hash = ShaderSources.text("portable.glsl").replaceAll("uniform .*\n", "");
    String fragment = ShaderSources.glsl("probe.frag", dialect, Doodle.DEFAULT);
    String header = fragment.replace(ShaderSources.text("probe.frag"), "");
    float[] counters = new float[COUNT];
    for (int i = 0; i < COUNT; i++) {
      counters[i] = i;
    }
    Glsl glsl = new Glsl(header + INPUTS + hash + MAIN, fragment);
    return digest(device.feedback(glsl, counters, "offset", 2));
  }

  /** The SHA-256 of {@link PortableHash}'s offsets. */
  static String inJava() {
    float[] offsets = new float[2 * COUNT];
    Vertex point = new Vertex();
    for (int i = 0; i < COUNT; i++) {
      MillionInputs inputs = new MillionInputs(i);
      point.set(inputs.coordinate(), inputs.coordinate(), inputs.coordinate(), 1);
      point.time = Float.intBitsToFloat((inputs.next() & 0x8fffffff) + 0x3c800000);
      int bits = inputs.next();
      float snap = bits >>> 28 == 0 ? 0 : Float.intBitsToFloat((bits & 0x07ffffff) + 0x39800000);
      PortableHash.of(inputs.next())
          .withLoop(Math.max((inputs.next() >>> 24) - 128, 0))
          .applyAtPose(point, snap, Gpu.IEEE.arithmetic());
      offsets[2 * i] = point.x;
      offsets[2 * i + 1] = point.y;
    }
    return digest(offsets);
  }

  private int next() {
    state = state * 747796405 + (int) 2891336453L;
    return state ^ state >>> 15;
  }

  private float coordinate() {
    int bits = next();
    int finite = (bits & 0x7f800000) == 0x7f800000 ? 0xbfffffff : 0xffffffff;
    return Float.intBitsToFloat(bits & ((bits & 7) == 0 ? 0x80000000 : finite));
  }

  private static String digest(float[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}

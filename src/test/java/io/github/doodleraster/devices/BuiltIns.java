package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.sprite.Shaders;
import java.io.IOException;
import java.nio.ByteOrder;

/**
 * A GLSL expression on many operands, which Java and the shader each derive from a counter: {@code
 * x} from 2^-32 to 2^32 and {@code a} and {@code b} from 2^-4 to 2^4, all of either sign, and
 * {@code t} from 2^-7 to 2.
 */
final class BuiltIns {
  static final int SIDE = 512;
  static final int COUNT = SIDE * SIDE;

  /** The same expression in Java. */
  interface Function {
    float of(Arithmetic gpu, float x, float a, float b, float t);
  }

  private static final String EVALUATE =
      """
      float operand(uint number, uint mask, uint least) {
          uint h = number * 2654435761u;
          h = (h ^ (h >> 15)) * 747796405u;
          return uintBitsToFloat(((h ^ (h >> 15)) & mask) + least);
      }

      float evaluate(float counter) {
          uint n = 4u * uint(counter);
          float x = operand(n, 0x9fffffffu, 0x2f800000u);
          float a = operand(n + 1u, 0x83ffffffu, 0x3d800000u);
          float b = operand(n + 2u, 0x83ffffffu, 0x3d800000u);
          float t = operand(n + 3u, 0x03ffffffu, 0x3c000000u);
          return %s;
      }
      """;
  private static final String FEEDBACK =
      """
      layout(location = 0) in float counter;
      out float value;
      void main() {
          value = evaluate(counter);
          gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
      }
      """;
  private static final String POINT =
      """
      layout(location = 0) in vec2 unused;
      uniform ivec2 size;
      void main() {
          vec2 pixel = vec2(gl_VertexID % size.x, gl_VertexID / size.x) + 0.5;
          gl_Position = vec4(2.0 * pixel / vec2(size) - 1.0, 0.0, 1.0);
          gl_PointSize = 1.0;
      }
      """;
  private static final String BYTES =
      """
      uniform ivec2 size;
      out vec4 bytes;
      void main() {
          ivec2 pixel = ivec2(gl_FragCoord.xy);
          uint bits = floatBitsToUint(evaluate(float(pixel.y * size.x + pixel.x)));
          bytes = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
      }
      """;

  private BuiltIns() {}

  static float[] inVertexShader(Device device, String expression) throws IOException {
    float[] counters = new float[COUNT];
    for (int i = 0; i < COUNT; i++) {
      counters[i] = i;
    }
    String header = header(device);
    Glsl glsl =
        new Glsl(header + EVALUATE.formatted(expression) + FEEDBACK, header + "void main() {}");
    return device.feedback(glsl, counters, "value", 1);
  }

  static float[] inFragmentShader(Device device, String expression) throws IOException {
    String header = header(device);
    Glsl glsl = new Glsl(header + POINT, header + EVALUATE.formatted(expression) + BYTES);
    float[] values = new float[COUNT];
    device
        .points(glsl, new float[2 * COUNT], SIDE)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asFloatBuffer()
        .get(values);
    return values;
  }

  static float[] inJava(Arithmetic gpu, Function function) {
    float[] values = new float[COUNT];
    for (int i = 0; i < COUNT; i++) {
      float x = operand(4 * i, 0x9fffffff, 0x2f800000);
      float a = operand(4 * i + 1, 0x83ffffff, 0x3d800000);
      float b = operand(4 * i + 2, 0x83ffffff, 0x3d800000);
      values[i] = function.of(gpu, x, a, b, operand(4 * i + 3, 0x03ffffff, 0x3c000000));
    }
    return values;
  }

  private static float operand(int number, int mask, int least) {
    int h = number * 0x9e3779b1;
    h = (h ^ h >>> 15) * 747796405;
    return Float.intBitsToFloat(((h ^ h >>> 15) & mask) + least);
  }

  private static String header(Device device) {
    String shipped = Shaders.valueOf(device.dialect().name()).file("probe.frag");
    return shipped.substring(0, shipped.indexOf("//"));
  }
}

package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Device.Job;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gl.Glsl.Extras;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Shaders;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A seeded fragment stage: a list of steps, each of which is run in Java and printed as GLSL. */
final class RandomStage implements FragmentStage {
  private static final String VERTEX =
      """
      #version 330 core
      layout(location = 0) in vec3 position;
      layout(location = 1) in vec2 texCoord;
      uniform mat4 mvp;
      out vec2 uv; out float own;
      void main() { gl_Position = mvp * vec4(position, 1.0); uv = texCoord; own = position.x * position.y; }
      """;

  private static final String FRAGMENT =
      """
      #version 330 core
      uniform sampler2D sprite, noise; uniform float time;
      in vec2 uv; in float own; out vec4 result;
      void main() {
        float t0 = uv.x, t1 = uv.y, t2 = own, t3 = time;
      %s  vec4 c = texture(sprite, vec2(t%s, t%s) * 0.03125 + uv);
        if (t%s > %s) discard;
        result = vec4(vec3(c.r, c.g * t%s, t%s * 0.25 + 0.5) * c.a, c.a);
      }
      """;

  private static final int INPUTS = 4;

  /** A function of three earlier values, which are A, B and C in its GLSL. */
  private interface Function3 {
    float apply(Fragment f, Arithmetic gpu, float a, float b, float c);
  }

  private record Operation(String glsl, Function3 java) {}

  private record Step(Operation operation, int a, int b, int c) {}

  /** Each keeps to the domain in which GLSL defines it. */
  private static final List<Operation> OPERATIONS =
      List.of(
          new Operation("A + B", (f, gpu, a, b, c) -> a + b),
          new Operation("A - B", (f, gpu, a, b, c) -> a - b),
          new Operation("A * B + C", (f, gpu, a, b, c) -> gpu.mad(a, b, c)),
          new Operation("A / (abs(B) + 0.7)", (f, gpu, a, b, c) -> gpu.div(a, Math.abs(b) + 0.7f)),
          new Operation("sin(A * 9.0)", (f, gpu, a, b, c) -> gpu.sin(a * 9)),
          new Operation("cos(A * 3.0)", (f, gpu, a, b, c) -> gpu.cos(a * 3)),
          new Operation(
              "tan(clamp(A, -1.0, 1.0))", (f, gpu, a, b, c) -> gpu.tan(gpu.clamp(a, -1, 1))),
          new Operation(
              "atan(A, B * B + 0.1)", (f, gpu, a, b, c) -> gpu.atan(a, gpu.mad(b, b, 0.1f))),
          new Operation("sqrt(abs(A))", (f, gpu, a, b, c) -> gpu.sqrt(Math.abs(a))),
          new Operation(
              "inversesqrt(abs(A) + 0.5)",
              (f, gpu, a, b, c) -> gpu.inversesqrt(Math.abs(a) + 0.5f)),
          new Operation("exp(-abs(A))", (f, gpu, a, b, c) -> gpu.exp(-Math.abs(a))),
          new Operation("log(abs(A) + 0.3)", (f, gpu, a, b, c) -> gpu.log(Math.abs(a) + 0.3f)),
          new Operation(
              "pow(abs(A) + 0.01, 0.45)", (f, gpu, a, b, c) -> gpu.pow(Math.abs(a) + 0.01f, 0.45f)),
          new Operation("length(vec2(A, B))", (f, gpu, a, b, c) -> gpu.length(a, b)),
          new Operation("mix(A, B, C)", (f, gpu, a, b, c) -> gpu.mix(a, b, c)),
          new Operation(
              "smoothstep(0.3, 0.6, A)", (f, gpu, a, b, c) -> gpu.smoothstep(0.3f, 0.6f, a)),
          new Operation("min(A, B)", (f, gpu, a, b, c) -> Math.min(a, b)),
          new Operation("fract(A * 3.0)", (f, gpu, a, b, c) -> gpu.fract(a * 3)),
          new Operation("floor(A * 5.0) * 0.2", (f, gpu, a, b, c) -> gpu.floor(a * 5) * 0.2f),
          new Operation("mod(A, 0.3)", (f, gpu, a, b, c) -> gpu.mod(a, 0.3f)),
          new Operation("step(0.4, A)", (f, gpu, a, b, c) -> gpu.step(0.4f, a)),
          new Operation("A < 0.45 ? B : C", (f, gpu, a, b, c) -> a < 0.45f ? b : c),
          new Operation(
              "fract(sin(A * 78.233) * 43758.5453)",
              (f, gpu, a, b, c) -> gpu.fract(gpu.sin(a * 78.233f) * 43758.5453f)),
          new Operation("dFdx(A) * 8.0", (f, gpu, a, b, c) -> f.dFdx(a) * 8),
          new Operation("dFdy(A) * 8.0", (f, gpu, a, b, c) -> f.dFdy(a) * 8),
          new Operation(
              "length(vec2(dFdx(A), dFdy(A))) * 8.0",
              (f, gpu, a, b, c) -> gpu.length(f.dFdx(a), f.dFdy(a)) * 8),
          new Operation("fwidth(A) * 4.0", (f, gpu, a, b, c) -> f.fwidth(a) * 4),
          new Operation("texture(sprite, vec2(A, B)).g", (f, gpu, a, b, c) -> f.sample(a, b).g()),
          new Operation(
              "texture(noise, vec2(A, B)).r",
              (f, gpu, a, b, c) -> f.sample(GameShaders.NOISE, a, b).r()));

  private final List<Step> steps = new ArrayList<>();

  /** The values that move the uv, that discard, and that colour. */
  private final int[] outputs;

  private final float cut;
  private final Matrix mvp;
  private final DrawList list;

  RandomStage(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = random.nextInt(2, 7); i > 0; i--) {
      int known = INPUTS + steps.size();
      Operation operation = OPERATIONS.get(random.nextInt(OPERATIONS.size()));
      int first = random.nextBoolean() ? known - 1 : random.nextInt(known);
      steps.add(new Step(operation, first, random.nextInt(known), random.nextInt(known)));
    }
    outputs = random.ints(5, INPUTS, INPUTS + steps.size()).toArray();
    outputs[4] = INPUTS + steps.size() - 1;
    cut = random.nextInt(4) == 0 ? 0.77f : 1000;
    float tilt = random.nextInt(3) == 0 ? random.nextFloat(0.4f) : 0;
    mvp =
        Matrix.of(0.8f, 0, 0, tilt, 0, 0.9f, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
            .times(Matrix.rotate(random.nextInt(4) == 0 ? 0 : random.nextFloat(360)));
    Texture texture =
        List.of(LiveScenes.CAT, LiveScenes.ROBOT.withFilter(Filter.NEAREST), GameShaders.BRICKS)
            .get(random.nextInt(3));
    VertexStage vertex =
        (v, gpu) -> {
          v.varying[0] = v.x * v.y;
          gpu.transform(mvp, v);
        };
    Draw draw =
        Draw.of(GameShaders.grid(2), texture, vertex).withVaryings(1).withFragmentStage(this);
    list =
        DrawList.of(48, 40, draw)
            .withClear(Rgba.of(0.2f, 0.4f, 0.6f))
            .withTime(random.nextFloat(2));
  }

  @Override
  public Rgba shade(Fragment f, Arithmetic gpu) {
    float[] t =
        Arrays.copyOf(new float[] {f.u(), f.v(), f.varying(0), f.time()}, INPUTS + steps.size());
    int next = INPUTS;
    for (Step step : steps) {
      t[next++] = step.operation.java.apply(f, gpu, t[step.a], t[step.b], t[step.c]);
    }
    Rgba c =
        f.sample(gpu.mad(t[outputs[0]], 0.03125f, f.u()), gpu.mad(t[outputs[1]], 0.03125f, f.v()));
    if (t[outputs[2]] > cut) {
      return f.discard();
    }
    return Rgba.of(c.r(), c.g() * t[outputs[3]], gpu.mad(t[outputs[4]], 0.25f, 0.5f), c.a())
        .premultiplied();
  }

  DrawList list() {
    return list;
  }

  Job job(Shaders dialect) {
    Extras extras = new Extras(Map.of("mvp", mvp.toArray()), GameShaders.NOISE, null);
    return new Job(list, draw -> new Glsl(VERTEX, glsl(), extras).in(dialect));
  }

  String glsl() {
    StringBuilder lines = new StringBuilder();
    int next = INPUTS;
    for (Step step : steps) {
      String value =
          step.operation
              .glsl
              .replace("A", "t" + step.a)
              .replace("B", "t" + step.b)
              .replace("C", "t" + step.c);
      lines.append("  float t").append(next++).append(" = ").append(value).append(";\n");
    }
    return FRAGMENT.formatted(
        lines, outputs[0], outputs[1], outputs[2], cut, outputs[3], outputs[4]);
  }
}

package io.github.doodleraster.gl;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.lwjgl.opengl.GL33C;

/** An OpenGL port of the effect: a scene, uploaded once, that can be drawn at any time. */
public final class GlRenderer implements AutoCloseable {
  /** One draw's objects, and the calls that set its uniforms. */
  private record Uploaded(
      Draw draw, int program, int vertexArray, int texture, int noise, List<Runnable> uniforms) {}

  private final GlObjects objects = new GlObjects();
  private final List<Uploaded> draws = new ArrayList<>();
  private final DrawList list;
  private final boolean srgb;
  private final int framebuffer;

  /** What is read back: the same framebuffer, unless that is multisampled. */
  private final int resolved;

  private float time;

  private GlRenderer(DrawList list, Function<Draw, Glsl> shaders) {
    this.list = list;
    this.time = list.time();
    this.srgb = list.colorSpace() == ColorSpace.LINEAR;
    this.framebuffer = objects.framebuffer(list.width(), list.height(), srgb, list.samples());
    resolved =
        list.samples() == 1
            ? framebuffer
            : objects.framebuffer(list.width(), list.height(), srgb, 1);
    Map<Glsl, Integer> programs = new HashMap<>();
    Map<Texture, Integer> textures = new IdentityHashMap<>();
    for (Draw draw : list.draws()) {
      Glsl glsl = shaders.apply(draw);
      int program = programs.computeIfAbsent(glsl, it -> objects.program(it, "gl_Position"));
      int array =
          objects.vertexArray(
              DrawInputs.vertices(draw.mesh(), glsl), DrawInputs.attributeSizes(glsl));
      objects.indices(draw.mesh().indices());
      int texture =
          textures.computeIfAbsent(
              draw.texture(),
              t -> objects.texture(t, texels(t, shaders), t.isSrgb(list.colorSpace())));
      Texture second = DrawInputs.noise(draw, glsl);
      int noise = second == null ? 0 : objects.texture(second, texels(second, shaders), false);
      draws.add(new Uploaded(draw, program, array, texture, noise, uniforms(program, draw, glsl)));
    }
  }

  /** Those of a render target are what this device draws. */
  private static ByteBuffer texels(Texture texture, Function<Draw, Glsl> shaders) {
    return texture
        .pass()
        .map(pass -> render(pass, shaders).pixels())
        .orElseGet(texture::toByteBuffer);
  }

  /** Uploads a scene, to be drawn with the shipped shaders. */
  public static GlRenderer upload(GlContext current, Scene scene) {
    return upload(current, scene, Glsl::shipped);
  }

  /** Uploads a scene, to be drawn with the shaders that a function gives for each draw. */
  public static GlRenderer upload(GlContext current, Scene scene, Function<Draw, Glsl> shaders) {
    return new GlRenderer(scene.drawList(), shaders);
  }

  /** Draws a scene once with the shipped shaders, and reads it back. */
  public static GlFrame render(GlContext current, Scene scene) {
    return render(current, scene, Glsl::shipped);
  }

  /** Draws a scene once with the given shaders, and reads it back. */
  public static GlFrame render(GlContext current, Scene scene, Function<Draw, Glsl> shaders) {
    return render(scene.drawList(), shaders);
  }

  /** The same for any draws, in the current context. */
  static GlFrame render(DrawList list, Function<Draw, Glsl> shaders) {
    try (GlRenderer renderer = new GlRenderer(list, shaders)) {
      renderer.draw(list.time());
      return new GlFrame(list.width(), list.height(), renderer.pixels(), renderer.vertices());
    }
  }

  /** Clears the frame, draws it at a time, and waits until the device has finished. */
  public void draw(float seconds) {
    time = seconds;
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
    GL33C.glViewport(0, 0, list.width(), list.height());
    GL33C.glDisable(GL33C.GL_FRAMEBUFFER_SRGB); // The clear colour is stored as given.
    GL33C.glClearColor(list.clear().r(), list.clear().g(), list.clear().b(), list.clear().a());
    GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    if (srgb) {
      GL33C.glEnable(GL33C.GL_FRAMEBUFFER_SRGB);
    }
    GL33C.glEnable(GL33C.GL_BLEND);
    for (Uploaded each : draws) {
      bind(each);
      int[] factors = DrawInputs.blendFactors(each.draw);
      GL33C.glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
      cut(each.draw);
      GL33C.glDrawElements(
          GL33C.GL_TRIANGLES, 3 * each.draw.mesh().triangleCount(), GL33C.GL_UNSIGNED_INT, 0);
    }
    GL33C.glDisable(GL33C.GL_BLEND);
    GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
    GL33C.glDisable(GL33C.GL_CULL_FACE);
    if (resolved != framebuffer) {
      int w = list.width();
      int h = list.height();
      GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, resolved);
      GL33C.glBlitFramebuffer(0, 0, w, h, 0, 0, w, h, GL33C.GL_COLOR_BUFFER_BIT, GL33C.GL_NEAREST);
    }
    GL33C.glDisable(GL33C.GL_FRAMEBUFFER_SRGB);
    GL33C.glFinish();
  }

  /** The last frame as {@code glReadPixels} gives it: RGBA, bottom row first. */
  public ByteBuffer pixels() {
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, resolved);
    return GlObjects.readPixels(list.width(), list.height());
  }

  /** Each {@code gl_Position} of the last frame, by transform feedback. */
  public float[] vertices() {
    int count = draws.stream().mapToInt(each -> each.draw.mesh().vertexCount()).sum();
    FloatBuffer all = FloatBuffer.allocate(4 * count);
    try (GlObjects buffers = new GlObjects()) {
      for (Uploaded each : draws) {
        bind(each);
        all.put(buffers.feedback(each.draw.mesh().vertexCount(), 4));
      }
    }
    return all.array();
  }

  private static void cut(Draw draw) {
    Scissor box = draw.scissor();
    enable(GL33C.GL_SCISSOR_TEST, !box.equals(Scissor.NONE));
    GL33C.glScissor(box.x(), box.y(), box.width(), box.height());
    enable(GL33C.GL_CULL_FACE, draw.cull() != Cull.NONE);
    GL33C.glCullFace(DrawInputs.culledFace(draw));
  }

  private static void enable(int capability, boolean isOn) {
    if (isOn) {
      GL33C.glEnable(capability);
    } else {
      GL33C.glDisable(capability);
    }
  }

  private void bind(Uploaded each) {
    GL33C.glUseProgram(each.program);
    GL33C.glBindVertexArray(each.vertexArray);
    if (each.noise != 0) {
      GL33C.glActiveTexture(GL33C.GL_TEXTURE1);
      GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, each.noise);
      GL33C.glActiveTexture(GL33C.GL_TEXTURE0);
    }
    GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, each.texture);
    each.uniforms.forEach(Runnable::run);
  }

  private List<Runnable> uniforms(int program, Draw draw, Glsl glsl) {
    List<Runnable> calls = new ArrayList<>();
    int timeAt = GL33C.glGetUniformLocation(program, "time");
    calls.add(() -> GL33C.glUniform1f(timeAt, time));
    for (Map.Entry<String, float[]> uniform : DrawInputs.floats(draw, glsl).entrySet()) {
      int at = GL33C.glGetUniformLocation(program, uniform.getKey());
      if (at >= 0) {
        calls.add(() -> set(at, uniform.getValue()));
      }
    }
    for (Map.Entry<String, Integer> uniform : DrawInputs.integers(draw).entrySet()) {
      int at = GL33C.glGetUniformLocation(program, uniform.getKey());
      if (at >= 0) {
        calls.add(() -> GL33C.glUniform1i(at, uniform.getValue()));
      }
    }
    return calls;
  }

  private static void set(int location, float[] value) {
    switch (value.length) {
      case 1 -> GL33C.glUniform1fv(location, value);
      case 2 -> GL33C.glUniform2fv(location, value);
      case 3 -> GL33C.glUniform3fv(location, value);
      case 4 -> GL33C.glUniform4fv(location, value);
      default -> GL33C.glUniformMatrix4fv(location, false, value);
    }
  }

  @Override
  public void close() {
    objects.close();
  }
}

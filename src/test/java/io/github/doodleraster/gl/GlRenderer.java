package io.github.doodleraster.gl;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.TextureHash;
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
  private final Scene scene;
  private final boolean srgb;
  private final int framebuffer;

  /** What is read back: the same framebuffer, unless that is multisampled. */
  private final int resolved;

  private float time;

  private GlRenderer(Scene scene, Function<Draw, Glsl> shaders) {
    this.scene = scene;
    this.time = scene.time();
    this.srgb = scene.colorSpace() == ColorSpace.LINEAR;
    this.framebuffer = objects.framebuffer(scene.width(), scene.height(), srgb, scene.samples());
    resolved =
        scene.samples() == 1
            ? framebuffer
            : objects.framebuffer(scene.width(), scene.height(), srgb, 1);
    Map<Glsl, Integer> programs = new HashMap<>();
    Map<Texture, Integer> textures = new IdentityHashMap<>();
    for (Draw draw : scene.drawList().draws()) {
      int program =
          programs.computeIfAbsent(
              shaders.apply(draw), glsl -> objects.program(glsl, "gl_Position"));
      int array = objects.vertexArray(DrawInputs.vertices(draw.mesh()), DrawInputs.ATTRIBUTE_SIZES);
      objects.indices(draw.mesh().indices());
      int texture =
          textures.computeIfAbsent(
              draw.texture(), t -> objects.texture(t, t.isSrgb(scene.colorSpace())));
      int noise =
          DrawInputs.doodle(draw).hash() instanceof TextureHash hash
              ? objects.texture(hash.noise().withUvOrigin(UvOrigin.BOTTOM_LEFT), false)
              : 0;
      draws.add(new Uploaded(draw, program, array, texture, noise, uniforms(program, draw)));
    }
  }

  /** Uploads a scene, to be drawn with the shipped shaders. */
  public static GlRenderer upload(GlContext current, Scene scene) {
    return upload(current, scene, Glsl::shipped);
  }

  /** Uploads a scene, to be drawn with the shaders that a function gives for each draw. */
  public static GlRenderer upload(GlContext current, Scene scene, Function<Draw, Glsl> shaders) {
    return new GlRenderer(scene, shaders);
  }

  /** Draws a scene once with the shipped shaders, and reads it back. */
  public static GlFrame render(GlContext current, Scene scene) {
    return render(current, scene, Glsl::shipped);
  }

  /** Draws a scene once with the given shaders, and reads it back. */
  public static GlFrame render(GlContext current, Scene scene, Function<Draw, Glsl> shaders) {
    try (GlRenderer renderer = upload(current, scene, shaders)) {
      renderer.draw(scene.time());
      return new GlFrame(scene.width(), scene.height(), renderer.pixels(), renderer.vertices());
    }
  }

  /** Clears the frame, draws it at a time, and waits until the device has finished. */
  public void draw(float seconds) {
    time = seconds;
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
    GL33C.glViewport(0, 0, scene.width(), scene.height());
    GL33C.glDisable(GL33C.GL_FRAMEBUFFER_SRGB); // The clear colour is stored as given.
    GL33C.glClearColor(scene.clear().r(), scene.clear().g(), scene.clear().b(), scene.clear().a());
    GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    if (srgb) {
      GL33C.glEnable(GL33C.GL_FRAMEBUFFER_SRGB);
    }
    GL33C.glEnable(GL33C.GL_BLEND);
    for (Uploaded each : draws) {
      bind(each);
      int[] factors = DrawInputs.blendFactors(each.draw);
      GL33C.glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
      GL33C.glDrawElements(
          GL33C.GL_TRIANGLES, 3 * each.draw.mesh().triangleCount(), GL33C.GL_UNSIGNED_INT, 0);
    }
    GL33C.glDisable(GL33C.GL_BLEND);
    if (resolved != framebuffer) {
      int w = scene.width();
      int h = scene.height();
      GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, resolved);
      GL33C.glBlitFramebuffer(0, 0, w, h, 0, 0, w, h, GL33C.GL_COLOR_BUFFER_BIT, GL33C.GL_NEAREST);
    }
    GL33C.glDisable(GL33C.GL_FRAMEBUFFER_SRGB);
    GL33C.glFinish();
  }

  /** The last frame as {@code glReadPixels} gives it: RGBA, bottom row first. */
  public ByteBuffer pixels() {
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, resolved);
    return GlObjects.readPixels(scene.width(), scene.height());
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

  private List<Runnable> uniforms(int program, Draw draw) {
    List<Runnable> calls = new ArrayList<>();
    int timeAt = GL33C.glGetUniformLocation(program, "time");
    calls.add(() -> GL33C.glUniform1f(timeAt, time));
    for (Map.Entry<String, float[]> uniform : DrawInputs.floats(draw).entrySet()) {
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

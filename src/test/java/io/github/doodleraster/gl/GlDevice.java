package io.github.doodleraster.gl;

import io.github.doodleraster.sprite.Shaders;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.UnaryOperator;
import org.lwjgl.opengl.GL33C;

/**
 * The device behind an OpenGL context.
 *
 * @param compiler a last edit of every program, to stand in for another device or toolchain
 */
public record GlDevice(GlContext context, UnaryOperator<Glsl> compiler) implements Device {
  public static GlDevice of(GlContext context) {
    return new GlDevice(context, glsl -> glsl);
  }

  @Override
  public String name() {
    return context.device();
  }

  @Override
  public Shaders dialect() {
    return Shaders.GLSL_330;
  }

  @Override
  public List<GlFrame> draw(List<Job> jobs) {
    return jobs.stream().map(this::draw).toList();
  }

  private GlFrame draw(Job job) {
    return GlRenderer.render(job.list(), job.shaders().andThen(compiler));
  }

  @Override
  public float[] feedback(Glsl glsl, float[] inputs, String output, int floatsEach) {
    try (GlObjects objects = new GlObjects()) {
      objects.framebuffer(1, 1, false, 1);
      objects.program(compiler.apply(glsl), output);
      objects.vertexArray(inputs, 1);
      return objects.feedback(inputs.length, floatsEach);
    }
  }

  @Override
  public ByteBuffer points(Glsl glsl, float[] inputs, int side) {
    try (GlObjects objects = new GlObjects()) {
      objects.framebuffer(side, side, false, 1);
      int program = objects.program(compiler.apply(glsl), "gl_Position");
      GL33C.glUniform2i(GL33C.glGetUniformLocation(program, "size"), side, side);
      objects.vertexArray(inputs, 1, 1);
      GL33C.glDrawArrays(GL33C.GL_POINTS, 0, inputs.length / 2);
      return GlObjects.readPixels(side, side);
    }
  }
}

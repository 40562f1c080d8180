package io.github.doodleraster.gl;

import io.github.doodleraster.raster.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;

/** Makes OpenGL objects in the current context, leaves each bound, and deletes them on closing. */
final class GlObjects implements AutoCloseable {
  private final List<Runnable> deletions = new ArrayList<>();

  /** A program whose named output can be captured by transform feedback. */
  int program(Glsl glsl, String output) {
    int program = GL33C.glCreateProgram();
    deletions.add(() -> GL33C.glDeleteProgram(program));
    attach(program, GL33C.GL_VERTEX_SHADER, glsl.vertex());
    attach(program, GL33C.GL_FRAGMENT_SHADER, glsl.fragment());
    GL33C.glTransformFeedbackVaryings(program, output, GL33C.GL_INTERLEAVED_ATTRIBS);
    GL33C.glLinkProgram(program);
    if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == 0) {
      throw new IllegalArgumentException(GL33C.glGetProgramInfoLog(program));
    }
    GL33C.glUseProgram(program);
    return program;
  }

  private static void attach(int program, int stage, String source) {
    int shader = GL33C.glCreateShader(stage);
    GL33C.glShaderSource(shader, source);
    GL33C.glCompileShader(shader);
    if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == 0) {
      throw new IllegalArgumentException(GL33C.glGetShaderInfoLog(shader) + source);
    }
    GL33C.glAttachShader(program, shader);
    GL33C.glDeleteShader(shader);
  }

  /** A framebuffer of one colour attachment and no depth. */
  int framebuffer(int width, int height, boolean srgb, int samples) {
    int color = GL33C.glGenRenderbuffers();
    int framebuffer = GL33C.glGenFramebuffers();
    deletions.add(() -> GL33C.glDeleteRenderbuffers(color));
    deletions.add(() -> GL33C.glDeleteFramebuffers(framebuffer));
    GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, color);
    GL33C.glRenderbufferStorageMultisample(
        GL33C.GL_RENDERBUFFER, samples == 1 ? 0 : samples, format(srgb), width, height);
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
    GL33C.glFramebufferRenderbuffer(
        GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RENDERBUFFER, color);
    GL33C.glViewport(0, 0, width, height);
    GL33C.glDisable(GL33C.GL_DITHER);
    return framebuffer;
  }

  /** A texture of these RGBA bytes, from the row at v = 0. */
  int texture(Texture texture, ByteBuffer texels, boolean srgb) {
    int name = GL33C.glGenTextures();
    deletions.add(() -> GL33C.glDeleteTextures(name));
    int target = GL33C.GL_TEXTURE_2D;
    GL33C.glBindTexture(target, name);
    GL33C.glTexImage2D(
        target,
        0,
        format(srgb),
        texture.width(),
        texture.height(),
        0,
        GL33C.GL_RGBA,
        GL33C.GL_UNSIGNED_BYTE,
        texels);
    if (texture.mipmaps()) {
      GL33C.glGenerateMipmap(target);
    }
    DrawInputs.parameters(texture)
        .forEach((key, value) -> GL33C.glTexParameteri(target, key, value));
    return name;
  }

  /** A vertex array of interleaved attributes with these numbers of floats. */
  int vertexArray(float[] values, int... sizes) {
    int array = GL33C.glGenVertexArrays();
    deletions.add(() -> GL33C.glDeleteVertexArrays(array));
    GL33C.glBindVertexArray(array);
    GL33C.glBufferData(buffer(GL33C.GL_ARRAY_BUFFER), values, GL33C.GL_STATIC_DRAW);
    int stride = 4 * Arrays.stream(sizes).sum();
    long offset = 0;
    for (int i = 0; i < sizes.length; i++) {
      GL33C.glEnableVertexAttribArray(i);
      GL33C.glVertexAttribPointer(i, sizes[i], GL33C.GL_FLOAT, false, stride, offset);
      offset += 4L * sizes[i];
    }
    return array;
  }

  /** Gives the bound vertex array its indices. */
  void indices(int[] indices) {
    GL33C.glBufferData(buffer(GL33C.GL_ELEMENT_ARRAY_BUFFER), indices, GL33C.GL_STATIC_DRAW);
  }

  /** Runs the bound program over the bound vertices, and returns its captured output. */
  float[] feedback(int vertices, int floatsEach) {
    float[] output = new float[vertices * floatsEach];
    if (vertices > 0) {
      int target = buffer(GL33C.GL_TRANSFORM_FEEDBACK_BUFFER);
      GL33C.glBufferData(target, 4L * output.length, GL33C.GL_STREAM_READ);
      GL33C.glBindBufferBase(
          target, 0, GL33C.glGetInteger(GL33C.GL_TRANSFORM_FEEDBACK_BUFFER_BINDING));
      GL33C.glEnable(GL33C.GL_RASTERIZER_DISCARD);
      GL33C.glBeginTransformFeedback(GL33C.GL_POINTS);
      GL33C.glDrawArrays(GL33C.GL_POINTS, 0, vertices);
      GL33C.glEndTransformFeedback();
      GL33C.glDisable(GL33C.GL_RASTERIZER_DISCARD);
      GL33C.glGetBufferSubData(target, 0, output);
    }
    requireNoError();
    return output;
  }

  /** The bound framebuffer's RGBA bytes, bottom row first. */
  static ByteBuffer readPixels(int width, int height) {
    ByteBuffer pixels = BufferUtils.createByteBuffer(4 * width * height);
    GL33C.glReadPixels(0, 0, width, height, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, pixels);
    requireNoError();
    return pixels;
  }

  private static int format(boolean srgb) {
    return srgb ? GL33C.GL_SRGB8_ALPHA8 : GL33C.GL_RGBA8;
  }

  /** Binds a new buffer to a target, and returns the target. */
  private int buffer(int target) {
    int buffer = GL33C.glGenBuffers();
    deletions.add(() -> GL33C.glDeleteBuffers(buffer));
    GL33C.glBindBuffer(target, buffer);
    return target;
  }

  private static void requireNoError() {
    int error = GL33C.glGetError();
    if (error != GL33C.GL_NO_ERROR) {
      throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
    }
  }

  @Override
  public void close() {
    deletions.forEach(Runnable::run);
  }
}

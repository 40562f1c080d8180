package demo;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Shaders;
import io.github.doodleraster.sprite.Sprite;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33;

/** An OpenGL 3.3 context that shows nothing. Closing it frees all that it made. MIT licence. */
final class HeadlessGl implements AutoCloseable {
  /** Uses a hidden window, or EGL where there is no display. */
  HeadlessGl() {
    if (!GLFW.glfwInit()) {
      GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_NULL);
      GLFW.glfwInit();
    }
    if (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_NULL) {
      GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_CREATION_API, GLFW.GLFW_EGL_CONTEXT_API);
    }
    GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
    GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
    long window = GLFW.glfwCreateWindow(1, 1, "", 0, 0);
    if (window == 0) {
      int error = GLFW.glfwGetError(null);
      GLFW.glfwTerminate();
      throw new IllegalStateException("no OpenGL 3.3: GLFW error 0x" + Integer.toHexString(error));
    }
    GLFW.glfwMakeContextCurrent(window);
    GL.createCapabilities();
  }

  /** Draws a scene with two shaders from the class path. Returns RGBA bytes, bottom row first. */
  ByteBuffer draw(Scene scene, String vertexShader, String fragmentShader) throws IOException {
    int program = program(resource(vertexShader), resource(fragmentShader));
    target(scene.width(), scene.height());
    Rgba clear = scene.clear();
    GL33.glClearColor(clear.r(), clear.g(), clear.b(), clear.a());
    GL33.glClear(GL33.GL_COLOR_BUFFER_BIT);
    GL33.glEnable(GL33.GL_BLEND);
    GL33.glBlendFunc(GL33.GL_ONE, GL33.GL_ONE_MINUS_SRC_ALPHA);
    GL33.glUniform1f(GL33.glGetUniformLocation(program, "time"), scene.time());
    for (Sprite sprite : scene.sprites()) {
      float[] mvp = scene.mvp(sprite).toArray();
      GL33.glUniformMatrix4fv(GL33.glGetUniformLocation(program, "mvp"), false, mvp);
      GL33.glUniform1f(
          GL33.glGetUniformLocation(program, "noiseScale"), sprite.doodle().noiseScale());
      GL33.glUniform1f(
          GL33.glGetUniformLocation(program, "noiseSnap"), sprite.doodle().noiseSnap());
      upload(sprite.texture());
      draw(sprite.mesh());
    }
    ByteBuffer pixels = BufferUtils.createByteBuffer(4 * scene.width() * scene.height());
    GL33.glReadPixels(
        0, 0, scene.width(), scene.height(), GL33.GL_RGBA, GL33.GL_UNSIGNED_BYTE, pixels);
    return pixels;
  }

  /** What this device's vertex shaders give for the sine of each argument. */
  float[] sines(float[] arguments) {
    program(Shaders.GLSL_330.file("probe.vert"), Shaders.GLSL_330.file("probe.frag"), "sine");
    target(1, 1);
    GL33.glBindVertexArray(GL33.glGenVertexArrays());
    attribute(0, 1, arguments);
    float[] sines = new float[arguments.length];
    GL33.glBindBufferBase(GL33.GL_TRANSFORM_FEEDBACK_BUFFER, 0, GL33.glGenBuffers());
    GL33.glBufferData(GL33.GL_TRANSFORM_FEEDBACK_BUFFER, sines, GL33.GL_STREAM_READ);
    GL33.glEnable(GL33.GL_RASTERIZER_DISCARD);
    GL33.glBeginTransformFeedback(GL33.GL_POINTS);
    GL33.glDrawArrays(GL33.GL_POINTS, 0, arguments.length);
    GL33.glEndTransformFeedback();
    GL33.glDisable(GL33.GL_RASTERIZER_DISCARD);
    GL33.glGetBufferSubData(GL33.GL_TRANSFORM_FEEDBACK_BUFFER, 0, sines);
    return sines;
  }

  private static void target(int width, int height) {
    int color = GL33.glGenRenderbuffers();
    GL33.glBindRenderbuffer(GL33.GL_RENDERBUFFER, color);
    GL33.glRenderbufferStorage(GL33.GL_RENDERBUFFER, GL33.GL_RGBA8, width, height);
    GL33.glBindFramebuffer(GL33.GL_FRAMEBUFFER, GL33.glGenFramebuffers());
    GL33.glFramebufferRenderbuffer(
        GL33.GL_FRAMEBUFFER, GL33.GL_COLOR_ATTACHMENT0, GL33.GL_RENDERBUFFER, color);
    GL33.glViewport(0, 0, width, height);
    GL33.glDisable(GL33.GL_DITHER);
  }

  private static void upload(Texture texture) {
    int target = GL33.GL_TEXTURE_2D;
    GL33.glBindTexture(target, GL33.glGenTextures());
    GL33.glTexImage2D(
        target,
        0,
        GL33.GL_RGBA8,
        texture.width(),
        texture.height(),
        0,
        GL33.GL_RGBA,
        GL33.GL_UNSIGNED_BYTE,
        texture.toByteBuffer());
    int filter = texture.filter() == Filter.NEAREST ? GL33.GL_NEAREST : GL33.GL_LINEAR;
    GL33.glTexParameteri(target, GL33.GL_TEXTURE_MIN_FILTER, filter);
    GL33.glTexParameteri(target, GL33.GL_TEXTURE_MAG_FILTER, filter);
    GL33.glTexParameteri(target, GL33.GL_TEXTURE_WRAP_S, GL33.GL_CLAMP_TO_EDGE);
    GL33.glTexParameteri(target, GL33.GL_TEXTURE_WRAP_T, GL33.GL_CLAMP_TO_EDGE);
  }

  private static void draw(Mesh mesh) {
    GL33.glBindVertexArray(GL33.glGenVertexArrays());
    attribute(0, 3, mesh.positions());
    attribute(1, 2, mesh.uvs());
    int[] indices = mesh.indices();
    GL33.glBindBuffer(GL33.GL_ELEMENT_ARRAY_BUFFER, GL33.glGenBuffers());
    GL33.glBufferData(GL33.GL_ELEMENT_ARRAY_BUFFER, indices, GL33.GL_STATIC_DRAW);
    GL33.glDrawElements(GL33.GL_TRIANGLES, indices.length, GL33.GL_UNSIGNED_INT, 0);
  }

  private static void attribute(int location, int size, float[] values) {
    GL33.glBindBuffer(GL33.GL_ARRAY_BUFFER, GL33.glGenBuffers());
    GL33.glBufferData(GL33.GL_ARRAY_BUFFER, values, GL33.GL_STATIC_DRAW);
    GL33.glEnableVertexAttribArray(location);
    GL33.glVertexAttribPointer(location, size, GL33.GL_FLOAT, false, 0, 0);
  }

  private static int program(String vertex, String fragment, String... captured) {
    int program = GL33.glCreateProgram();
    GL33.glAttachShader(program, shader(GL33.GL_VERTEX_SHADER, vertex));
    GL33.glAttachShader(program, shader(GL33.GL_FRAGMENT_SHADER, fragment));
    GL33.glTransformFeedbackVaryings(program, captured, GL33.GL_INTERLEAVED_ATTRIBS);
    GL33.glLinkProgram(program);
    if (GL33.glGetProgrami(program, GL33.GL_LINK_STATUS) == 0) {
      throw new IllegalArgumentException(GL33.glGetProgramInfoLog(program));
    }
    GL33.glUseProgram(program);
    return program;
  }

  private static int shader(int stage, String source) {
    int shader = GL33.glCreateShader(stage);
    GL33.glShaderSource(shader, source);
    GL33.glCompileShader(shader);
    if (GL33.glGetShaderi(shader, GL33.GL_COMPILE_STATUS) == 0) {
      throw new IllegalArgumentException(GL33.glGetShaderInfoLog(shader));
    }
    return shader;
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = HeadlessGl.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new FileNotFoundException(name + " is not on the class path");
      }
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Override
  public void close() {
    GL.setCapabilities(null);
    GLFW.glfwTerminate();
  }
}

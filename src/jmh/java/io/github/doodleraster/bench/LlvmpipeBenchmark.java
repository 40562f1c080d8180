package io.github.doodleraster.bench;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlRenderer;
import java.io.IOException;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The same frames on the machine's llvmpipe: uploaded once, then cleared, drawn and finished. */
public class LlvmpipeBenchmark extends OnScene {
  private GlContext context;
  private GlRenderer renderer;

  @Setup
  public void upload() throws IOException {
    // With 0, llvmpipe draws on the calling thread.
    setEnvironment("LP_NUM_THREADS", Integer.toString(threads == 1 ? 0 : threads));
    context = GlContext.open();
    if (!context.device().contains("llvmpipe")) {
      throw new IllegalStateException("expected llvmpipe, but EGL opened " + context.device());
    }
    renderer = GlRenderer.upload(context, Scenes.load(scene));
  }

  @Benchmark
  public void frame() {
    renderer.draw(nextTime());
  }

  @TearDown
  public void close() {
    renderer.close();
    context.close();
  }

  /** Java cannot set the environment of its own process, nor JMH that of a fork, but libc can. */
  private static void setEnvironment(String name, String value) {
    long libc = DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      JNI.invokePPI(
          MemoryUtil.memAddress(stack.UTF8(name)),
          MemoryUtil.memAddress(stack.UTF8(value)),
          1,
          DynamicLinkLoader.dlsym(libc, "setenv"));
    }
  }
}

package io.github.doodleraster.gl;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.testing.Needs;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/**
 * A headless OpenGL 3.3 core context, current on the thread that opened it. Open one at a time, and
 * close it: NVIDIA's driver crashes a JVM that exits with a context alive. It takes EGL's first
 * device that works, or the one that the system property {@code doodle.device} numbers.
 */
public final class GlContext implements AutoCloseable {
  private static final Pattern MESA = Pattern.compile("Mesa (\\d+)\\.(\\d+)");
  private static final int MOST_DEVICES = 16;

  private final long display;
  private final long context;

  private GlContext(long display, long context) {
    this.display = display;
    this.context = context;
  }

  /** Opens a context, or skips the test where there is none. */
  public static GlContext forTest() {
    try {
      return open();
    } catch (IllegalStateException | LinkageError e) {
      Needs.available(false, "OpenGL 3.3 through EGL, and LWJGL's natives (" + e + ")");
      throw e;
    }
  }

  /** Opens a context, or throws {@link IllegalStateException} or a {@link LinkageError}. */
  public static GlContext open() {
    Configuration.OPENGL_EXPLICIT_INIT.set(true);
    long queryDevices = EGL.getFunctionProvider().getFunctionAddress("eglQueryDevicesEXT");
    if (queryDevices == 0) {
      throw new IllegalStateException("EGL cannot list its devices");
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer devices = stack.callocPointer(MOST_DEVICES);
      int[] count = {0};
      JNI.callPPI(MOST_DEVICES, devices.address(), count, queryDevices);
      Integer chosen = Integer.getInteger("doodle.device");
      for (int i = 0; i < count[0]; i++) {
        GlContext opened = chosen == null || chosen == i ? openOn(devices.get(i), stack) : null;
        if (opened != null) {
          return opened;
        }
      }
      throw new IllegalStateException("no context on any of EGL's " + count[0] + " devices");
    }
  }

  private static GlContext openOn(long device, MemoryStack stack) {
    long display =
        EGL15.eglGetPlatformDisplay(
            EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, device, (PointerBuffer) null);
    if (display == 0 || !EGL10.eglInitialize(display, new int[1], new int[1])) {
      return null;
    }
    EGL12.eglBindAPI(EGL14.EGL_OPENGL_API);
    IntBuffer wanted =
        stack.ints(
            EGL10.EGL_SURFACE_TYPE,
            EGL10.EGL_PBUFFER_BIT,
            EGL12.EGL_RENDERABLE_TYPE,
            EGL14.EGL_OPENGL_BIT,
            EGL10.EGL_NONE);
    PointerBuffer config = stack.callocPointer(1);
    EGL10.eglChooseConfig(display, wanted, config, stack.callocInt(1));
    int[] version = {
      EGL15.EGL_CONTEXT_MAJOR_VERSION, 3, EGL15.EGL_CONTEXT_MINOR_VERSION, 3, EGL10.EGL_NONE
    };
    long context =
        config.get(0) == 0 ? 0 : EGL10.eglCreateContext(display, config.get(0), 0, version);
    if (context == 0 || !EGL10.eglMakeCurrent(display, 0, 0, context)) {
      EGL10.eglTerminate(display);
      return null;
    }
    if (GL.getFunctionProvider() == null) {
      GL.create(EGL.getFunctionProvider());
    }
    GL.createCapabilities();
    return new GlContext(display, context);
  }

  /** The renderer and the driver's version, as the driver words them. */
  public String device() {
    return GL33C.glGetString(GL33C.GL_RENDERER) + " / " + GL33C.glGetString(GL33C.GL_VERSION);
  }

  /** The profile that was measured on this kind of device, if there is one. */
  public Optional<Gpu> profile() {
    return profileOf(device());
  }

  /** This device's profile. Where it has none, the test skips and says so. */
  public Gpu profileForTest() {
    Needs.available(profile().isPresent(), "a device that has a profile, not " + device());
    return profile().orElseThrow();
  }

  public static Optional<Gpu> profileOf(String device) {
    if (device.startsWith("NVIDIA H100") || device.startsWith("NVIDIA H200")) {
      return Optional.of(Gpu.NVIDIA);
    }
    Matcher mesa = MESA.matcher(device);
    // 128-bit vectors mean ARM, or an x86 processor without fused multiply-add.
    if (!device.startsWith("llvmpipe") || device.contains("128 bits") || !mesa.find()) {
      return Optional.empty();
    }
    int release = 100 * Integer.parseInt(mesa.group(1)) + Integer.parseInt(mesa.group(2));
    String name = "llvmpipe-" + (release < 2302 ? 22 : release < 2600 ? 23 : 26);
    return Gpu.all().stream()
        .filter(gpu -> release >= 2203 && release <= 2602 && gpu.name().equals(name))
        .findFirst();
  }

  @Override
  public void close() {
    GL.setCapabilities(null);
    EGL10.eglMakeCurrent(display, 0, 0, 0);
    EGL10.eglDestroyContext(display, context);
    EGL10.eglTerminate(display);
    // Or NVIDIA's driver fails in this thread's next context, and crashes the JVM at exit.
    EGL12.eglReleaseThread();
  }
}

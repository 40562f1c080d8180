package io.github.doodleraster.gl;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Shaders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lwjgl.opengl.GL33C;

/**
 * WebGL 2 on headless Chromium's SwiftShader. Each call writes a page that runs {@code webgl.js}
 * and reads the answer from its DOM.
 *
 * @param folder where the page and the browser's profile go
 */
public record Chromium(Path folder) implements Device {
  /** SwiftShader's WebGL takes no longer side of a texture. */
  private static final int MAX_TEXTURE_SIZE = 8192;

  /** Whether a scene is within the device's limits. */
  public static boolean canDraw(Scene scene) {
    return scene.sprites().stream()
        .allMatch(s -> Math.max(s.texture().width(), s.texture().height()) <= MAX_TEXTURE_SIZE);
  }

  @Override
  public String name() throws IOException {
    return evaluate(List.of("device()")).get(0);
  }

  @Override
  public Shaders dialect() {
    return Shaders.GLSL_ES_300;
  }

  @Override
  public List<GlFrame> draw(List<Job> jobs) throws IOException {
    List<String> lines = evaluate(jobs.stream().map(job -> "draw(" + script(job) + ")").toList());
    List<GlFrame> frames = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      DrawList list = jobs.get(i).list();
      String[] parts = lines.get(i).split(" ", -1);
      frames.add(new GlFrame(list.width(), list.height(), bytes(parts[0]), floats(parts[1])));
    }
    return frames;
  }

  @Override
  public float[] feedback(Glsl glsl, float[] inputs, String output, int floatsEach)
      throws IOException {
    String call = "feedback(%s, %s, '%s', %s)";
    return floats(
        evaluate(List.of(call.formatted(script(glsl), script(inputs), output, floatsEach))).get(0));
  }

  @Override
  public ByteBuffer points(Glsl glsl, float[] inputs, int side) throws IOException {
    String call = "points(%s, %s, %s)".formatted(script(glsl), script(inputs), side);
    return bytes(evaluate(List.of(call)).get(0));
  }

  private List<String> evaluate(List<String> calls) throws IOException {
    try (InputStream library = Chromium.class.getResourceAsStream("webgl.js")) {
      Files.write(folder.resolve("webgl.js"), library.readAllBytes());
    }
    Path page = folder.resolve("page.html");
    Files.writeString(
        page, "<script src=webgl.js></script><script>answer(() => " + calls + ")</script>");
    String dom =
        Browser.dumpDom(page, folder, "--use-angle=swiftshader", "--enable-unsafe-swiftshader");
    if (!dom.contains("RESULT ")) {
      throw new IOException("the page failed: " + dom.substring(0, Math.min(2000, dom.length())));
    }
    return dom.substring(dom.indexOf("RESULT ") + 7, dom.lastIndexOf(" END")).lines().toList();
  }

  private String script(Job job) {
    DrawList list = job.list();
    return object(
        Map.of(
            "width",
            list.width(),
            "height",
            list.height(),
            "srgb",
            list.colorSpace() == ColorSpace.LINEAR,
            "samples",
            list.samples(),
            "clear",
            clear(list),
            "time",
            (double) list.time(),
            "draws",
            list.draws().stream().map(draw -> script(job, draw)).toList()));
  }

  /** WebGL always encodes the clear colour of an sRGB target, so that one is given decoded. */
  private static float[] clear(DrawList list) {
    float[] clear = DrawInputs.channels(list.clear());
    for (int c = 0; c < 3 && list.colorSpace() == ColorSpace.LINEAR; c++) {
      clear[c] = Srgb.decode(Math.round(255 * clear[c]));
    }
    return clear;
  }

  private String script(Job job, Draw draw) {
    Glsl glsl = job.shaders().apply(draw);
    Texture noise = DrawInputs.noise(draw, glsl);
    return object(
        Map.of(
            "glsl", script(glsl),
            "floats", object(DrawInputs.floats(draw, glsl)),
            "integers", object(DrawInputs.integers(draw)),
            "texture", script(job, draw.texture(), job.list().colorSpace()),
            "noise", noise == null ? "null" : script(job, noise, ColorSpace.GAMMA),
            "vertices", script(DrawInputs.vertices(draw.mesh(), glsl)),
            "sizes", Arrays.toString(DrawInputs.attributeSizes(glsl)),
            "indices", Arrays.toString(draw.mesh().indices()),
            "state", state(draw)));
  }

  /** The GL calls that set a draw's state. Every draw makes them all, so none is inherited. */
  private static List<String> state(Draw draw) {
    Scissor box = draw.scissor();
    return List.of(
        call("blendFuncSeparate", DrawInputs.blendFactors(draw)),
        call(box.equals(Scissor.NONE) ? "disable" : "enable", GL33C.GL_SCISSOR_TEST),
        call("scissor", box.x(), box.y(), box.width(), box.height()),
        call(draw.cull() == Cull.NONE ? "disable" : "enable", GL33C.GL_CULL_FACE),
        call("cullFace", DrawInputs.culledFace(draw)));
  }

  /** The GL calls that follow a texture's upload. */
  private static List<String> state(Texture texture) {
    List<String> calls = new ArrayList<>();
    if (texture.mipmaps()) {
      calls.add(call("generateMipmap", GL33C.GL_TEXTURE_2D));
    }
    DrawInputs.parameters(texture)
        .forEach((key, value) -> calls.add(call("texParameteri", GL33C.GL_TEXTURE_2D, key, value)));
    return calls;
  }

  /** A call of any WebGL method, for the page to make. */
  private static String call(String method, int... arguments) {
    return "['" + method + "'," + Arrays.toString(arguments) + "]";
  }

  private String script(Job job, Texture texture, ColorSpace frame) {
    byte[] texels = new byte[4 * texture.width() * texture.height()];
    texture.toByteBuffer().get(texels);
    return object(
        Map.of(
            "width",
            texture.width(),
            "height",
            texture.height(),
            "srgb",
            texture.isSrgb(frame),
            "state",
            state(texture),
            "pass",
            texture.pass().map(pass -> script(new Job(pass, job.shaders()))).orElse("null"),
            "texels",
            quoted(texels)));
  }

  private static String script(Glsl glsl) {
    return List.of(
            quoted(glsl.vertex().getBytes(StandardCharsets.UTF_8)),
            quoted(glsl.fragment().getBytes(StandardCharsets.UTF_8)))
        .toString();
  }

  private static String script(float[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    return quoted(bytes.array());
  }

  private static String object(Map<String, ?> fields) {
    return fields.entrySet().stream()
        .map(field -> field.getKey() + ":" + literal(field.getValue()))
        .collect(Collectors.joining(",", "{", "}"));
  }

  /** Floats are written as doubles, which JavaScript reads without rounding twice. */
  private static String literal(Object value) {
    if (value instanceof float[] floats) {
      double[] exact = new double[floats.length];
      Arrays.setAll(exact, i -> floats[i]);
      return Arrays.toString(exact);
    }
    return value.toString();
  }

  private static String quoted(byte[] bytes) {
    return "'" + Base64.getEncoder().encodeToString(bytes) + "'";
  }

  private static ByteBuffer bytes(String base64) {
    return ByteBuffer.wrap(Base64.getDecoder().decode(base64));
  }

  private static float[] floats(String base64) {
    ByteBuffer bytes = bytes(base64).order(ByteOrder.LITTLE_ENDIAN);
    float[] values = new float[bytes.remaining() / 4];
    bytes.asFloatBuffer().get(values);
    return values;
  }
}

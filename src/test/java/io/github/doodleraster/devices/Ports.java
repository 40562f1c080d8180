package io.github.doodleraster.devices;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;

/** The ports that every device runs: the shipped shaders, respellings of them, and mistakes. */
final class Ports {
  private static final String DOT = "dot(c, vec3(17.0, 59.4, 15.0))";
  private static final String FRACT = "fract(s * vec3(262144.0, 32768.0, 2097152.0))";
  private static final String STEP = "roundEven(time / noiseSnap)";
  private static final String X = "p.x + noiseSnap * " + STEP;
  private static final String SHADE = "c.rgb * c.a * light";
  private static final String OUTPUTS = "uv = texCoord;";
  private static final String TINTS = " * tint * rendererColor";

  /** A port with one mistake, and the cause that names it; empty if no known mistake does. */
  record Mistaken(Port port, String cause) {
    @Override
    public String toString() {
      return port.name();
    }
  }

  private Ports() {}

  static List<Port> all() {
    List<Port> all = new ArrayList<>(shipped());
    all.addAll(respellings());
    mistakes().forEach(mistake -> all.add(mistake.port()));
    return all;
  }

  /** The shipped shaders on each scene. */
  static List<Port> shipped() {
    return LiveScenes.all().entrySet().stream()
        .map(scene -> Port.of(scene.getKey(), scene.getValue()))
        .toList();
  }

  /** Other correct ways to write the shaders. */
  static List<Port> respellings() {
    return List.of(
        port("dot-spelled-out").replacing(DOT, "c.x * 17.0 + c.y * 59.4 + c.z * 15.0"),
        port("dot-backward").replacing(DOT, "c.z * 15.0 + c.y * 59.4 + c.x * 17.0"),
        port("hash-stepwise")
            .replacing("float s = sin", "float s = 4096.0 * sin")
            .replacing(FRACT, "fract(512.0 * vec3(s * 0.125, s * 0.125 * 0.125, s))"),
        port("time-as-vector")
            .replacing("atPose(p)", "p + vec3(noiseSnap * " + STEP + ", 0.0, 0.0)"),
        port("time-by-reciprocal").replacing(STEP, "floor(time * (1.0 / noiseSnap) + 0.5)"),
        port("time-unfused").replacing(X, "p.x + max(noiseSnap * " + STEP + ", -1e30)"),
        port("matrix-by-columns")
            .replacing("mvp * q", "mvp[3] + mvp[2] * p.z + mvp[1] * p.y + mvp[0] * p.x"),
        port("tint-per-pixel")
            .replacing(TINTS, "")
            .replacing("vec3 light;", "vec3 light;\nuniform vec4 tint, rendererColor;")
            .replacing("uv) * color", "uv) * color" + TINTS),
        port("light-before-alpha").replacing(SHADE, "c.rgb * light * c.a"),
        port("y-down")
            .replacing(OUTPUTS, "gl_Position.y = -gl_Position.y;\n" + OUTPUTS)
            .reversingRows());
  }

  static List<Mistaken> mistakes() {
    List<Mistaken> all = new ArrayList<>(shaderMistakes());
    all.addAll(hostMistakes());
    return all;
  }

  private static List<Mistaken> shaderMistakes() {
    String held = "noiseSnap * " + STEP;
    return List.of(
        edit("floor-for-round", "time-floor", STEP, "floor(time / noiseSnap)"),
        edit("time-not-snapped", "time-unsnapped", X, "p.x + time"),
        edit("a-step-late", "time-step", STEP, "(" + STEP + " - 1.0)"),
        edit("a-step-early", "time-step", STEP, "(" + STEP + " + 1.0)"),
        edit("snapped-time-on-all-axes", "time-all-axes", "atPose(p)", "p + " + held),
        edit("raw-time-on-all-axes", "time-all-axes", "atPose(p)", "p + time"),
        edit("no-minus-half", "hash-uncentred", FRACT + " - 0.5", FRACT),
        edit("hash-yx", "hash-swizzle", "(p)).xy", "(p)).yx"),
        edit("hash-xz", "hash-swizzle", "(p)).xy", "(p)).xz"),
        edit("scale-doubled", "noise-scale", "* noiseScale", "* (2.0 * noiseScale)"),
        edit("offset-subtracted", "noise-scale", "p.xy +=", "p.xy -="),
        edit("offset-dropped", "no-wobble", "p.xy += offsetAt(p) * noiseScale;", ""),
        edit("not-premultiplied", "straight-alpha", SHADE, "c.rgb * light"),
        edit("flip-after-hash", "hash-before-flip", "offsetAt(p) *", "offsetAt(position) *"),
        new Mistaken(
            port("flip-after-offset")
                .replacing("position.xy * flip", "position.xy")
                .replacing("* noiseScale;", "* noiseScale;\np.xy *= flip;"),
            "hash-before-flip"),
        edit(
            "half-pixel-shift",
            "half-pixel",
            OUTPUTS,
            "gl_Position.xy += vec2(-1.0 / 128.0, 1.0 / 96.0) * gl_Position.w;\n" + OUTPUTS),
        edit("mistyped-y-constant", "", "59.4", "59.5"),
        edit("mistyped-z-constant", "", "59.4, 15.0", "59.4, 15.1"));
  }

  private static List<Mistaken> hostMistakes() {
    Scene base = LiveScenes.BASE;
    Scene straight = LiveScenes.each(base, s -> s.withBlend(Blend.STRAIGHT));
    return List.of(
        new Mistaken(port("unpremultiplied").reading(Ports::unpremultiply), "capture-straight"),
        new Mistaken(port("rows-reversed").reversingRows(), "upside-down"),
        new Mistaken(
            port("red-and-blue-swapped")
                .reading(argb -> Integer.rotateRight(Integer.reverseBytes(argb), 8)),
            "bgra"),
        new Mistaken(port("encoded-again").reading(Ports::encode), "srgb"),
        host("linear-for-gamma", "srgb", base.withColorSpace(ColorSpace.LINEAR)),
        host(
            "nearest-for-bilinear",
            "wrong-filter",
            LiveScenes.texturing(t -> t.withFilter(Filter.NEAREST))),
        host("other-diagonal", "quad-diagonal", LiveScenes.each(base, Ports::recut)),
        host("batcher", "hash-world-space", LiveScenes.each(base, s -> s.withBatched(true))),
        host("straight-blend", "blend-mode", straight),
        new Mistaken(
            port("alpha-applied-twice").drawing(straight).replacing("c.rgb * light", SHADE),
            "blend-mode"),
        host(
            "v-from-the-top",
            "uv-origin",
            LiveScenes.texturing(t -> t.withUvOrigin(UvOrigin.TOP_LEFT))));
  }

  private static Port port(String name) {
    return Port.of(name, LiveScenes.BASE);
  }

  private static Mistaken edit(String name, String cause, String text, String replacement) {
    return new Mistaken(port(name).replacing(text, replacement), cause);
  }

  private static Mistaken host(String name, String cause, Scene drawn) {
    return new Mistaken(port(name).drawing(drawn), cause);
  }

  /** Cuts each cell from its top left corner to its bottom right. */
  static Sprite recut(Sprite sprite) {
    Mesh mesh = sprite.mesh();
    int[] indices = mesh.indices();
    for (int i = 0; i < indices.length; i += 6) {
      indices[i + 2] = indices[i + 5];
      indices[i + 4] = indices[i];
    }
    Mesh cut = Mesh.of(mesh.positions(), mesh.uvs(), indices);
    return sprite.withMesh(mesh.hasColors() ? cut.withColors(mesh.colors()) : cut);
  }

  private static int unpremultiply(int argb) {
    int alpha = argb >>> 24;
    int straight = alpha << 24;
    for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
      straight |= Math.min(255, Math.round((argb >> shift & 255) * 255f / alpha)) << shift;
    }
    return straight;
  }

  private static int encode(int argb) {
    int encoded = argb & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      double c = (argb >> shift & 255) / 255.0;
      double curve = c <= 0.0031308 ? 12.92 * c : 1.055 * StrictMath.pow(c, 1 / 2.4) - 0.055;
      encoded |= (int) Math.round(255 * curve) << shift;
    }
    return encoded;
  }
}

package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Mistake;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verifier;
import io.github.doodleraster.verify.check.Levels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/**
 * Two or three differences at once, made on a live device by editing its shaders, its state and its
 * readback. {@code -Ddoodle.seeds=N} draws more.
 */
@Tag("live")
class SeveralDifferencesTest {
  private static final int FIRST_SEED = Integer.getInteger("doodle.firstSeed", 0);
  private static final int SEEDS = Integer.getInteger("doodle.seeds", 16);
  private static final String STEP = "roundEven(time / noiseSnap)";

  /** A difference shows if so many pixels would be so many levels apart without it. */
  private static final int SHOWING_PIXELS = 16;

  private static final int SHOWING_LEVELS = 4;

  /** One way in which a port differs, and the verifier's name for it. */
  private record Slip(String id, UnaryOperator<Port> edit) {
    @Override
    public String toString() {
      return id;
    }
  }

  @TestFactory
  List<DynamicTest> eachSetIsNamed() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (GlContext gl = GlContext.forTest()) {
      gl.profileForTest();
      Device device = GlDevice.of(gl);
      for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        Random random = new Random(seed * 0x9e3779b97f4a7c15L);
        Scene scene = LiveScenes.BASE.withTime(0.2f * random.nextInt(200) + 0.13f);
        List<Slip> slips = someSlips(random);
        int[] pixels = draw(device, scene, slips);
        List<String> showing = new ArrayList<>();
        for (Slip slip : slips) {
          List<Slip> others = slips.stream().filter(other -> other != slip).toList();
          if (differ(pixels, draw(device, scene, others))) {
            showing.add(slip.id());
          }
        }
        tests.add(
            DynamicTest.dynamicTest(
                seed + ": " + slips, () -> check(scene, pixels, slips, showing)));
      }
    }
    return tests;
  }

  private static void check(Scene scene, int[] pixels, List<Slip> slips, List<String> showing) {
    Capture capture =
        Capture.of(
            pixels, scene.width(), scene.height(), Capture.Channels.ARGB, Capture.Rows.TOP_DOWN);
    Verdict verdict = Verifier.of(scene).compare(capture);
    List<String> made = slips.stream().map(Slip::id).toList();
    assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Verdict.Outcome.MISMATCH);
    assertThat(verdict.explanations())
        .as("%s", verdict)
        .anySatisfy(
            set -> assertThat(set.stream().map(Mistake::id)).containsAll(showing).isSubsetOf(made));
    verdict.amended().ifPresent(amended -> Verifier.of(amended).assertMatches(capture));
  }

  private static List<Slip> someSlips(Random random) {
    List<List<Slip>> kinds = new ArrayList<>(inShaders(0.3f + 3 * random.nextFloat()));
    kinds.addAll(inHost());
    Collections.shuffle(kinds, random);
    return kinds.stream()
        .limit(2 + random.nextInt(2))
        .map(kind -> kind.get(random.nextInt(kind.size())))
        .toList();
  }

  /** Those in one inner list exclude each other. */
  private static List<List<Slip>> inShaders(float factor) {
    String fract = "fract(s * vec3(262144.0, 32768.0, 2097152.0))";
    String shift = "gl_Position = q + vec4(-1.0 / 128.0, 1.0 / 96.0, 0.0, 0.0) * q.w;";
    return List.of(
        List.of(
            text("time-floor", STEP, "floor(time / noiseSnap)"),
            text("time-step", STEP, "(" + STEP + " + 1.0)"),
            text("time-unsnapped", "noiseSnap * " + STEP, "time")),
        List.of(text("hash-uncentred", fract + " - 0.5", fract)),
        List.of(
            text("hash-swizzle", "(p)).xy", "(p)).yx"), text("hash-swizzle", "(p)).xy", "(p)).xz")),
        List.of(
            state(
                "noise-scale",
                s -> s.withDoodle(s.doodle().withNoiseScale(2 * s.doodle().noiseScale()))),
            text(
                "noise-scale",
                "* noiseScale",
                String.format(Locale.ROOT, "* (noiseScale * %.1f)", factor))),
        List.of(
            text("hash-before-flip", "offsetAt(p) *", "offsetAt(position) *"),
            state("hash-world-space", s -> s.withBatched(true))),
        List.of(text("half-pixel", "gl_Position = q;", shift)));
  }

  private static List<List<Slip>> inHost() {
    return List.of(
        List.of(new Slip("upside-down", Port::reversingRows)),
        List.of(
            new Slip(
                "bgra",
                port -> port.reading(argb -> Integer.rotateRight(Integer.reverseBytes(argb), 8)))),
        List.of(
            text("straight-alpha", "c.rgb * c.a * light", "c.rgb * light"),
            state("blend-mode", s -> s.withBlend(Blend.STRAIGHT)),
            state("blend-mode", s -> s.withBlendFactors(BlendFactors.NORMAL)),
            state("blend-mode", s -> s.withBlendFactors(BlendFactors.ADDITIVE)),
            state("texture-premultiplied", s -> s.withTextureAlpha(TextureAlpha.PREMULTIPLY))),
        List.of(
            texture("wrong-filter", t -> t.withFilter(Filter.NEAREST)),
            texture("mipmaps", t -> t.withMipmaps(true))),
        List.of(texture("uv-origin", t -> t.withUvOrigin(UvOrigin.TOP_LEFT))),
        List.of(state("quad-diagonal", Ports::recut)),
        List.of(frame("multisampled", scene -> scene.withSamples(4))),
        List.of(frame("srgb", scene -> scene.withColorSpace(ColorSpace.LINEAR))),
        List.of(frame("clear-color", scene -> scene.withClear(Rgba.of(0.3f, 0.3f, 0.3f, 1)))));
  }

  private static Slip text(String id, String text, String replacement) {
    return new Slip(id, port -> port.replacing(text, replacement));
  }

  private static Slip frame(String id, UnaryOperator<Scene> edit) {
    return new Slip(id, port -> port.drawing(edit.apply(port.drawn())));
  }

  private static Slip state(String id, UnaryOperator<Sprite> edit) {
    return frame(id, scene -> LiveScenes.each(scene, edit));
  }

  private static Slip texture(String id, UnaryOperator<Texture> edit) {
    return state(id, s -> s.withTexture(edit.apply(s.texture())).withMesh(s.mesh()));
  }

  private static int[] draw(Device device, Scene scene, List<Slip> slips) throws IOException {
    Port port = Port.of("several", scene);
    for (Slip slip : slips) {
      port = slip.edit().apply(port);
    }
    return port.capture(device.draw(List.of(port.job(device.dialect()))).get(0));
  }

  private static boolean differ(int[] one, int[] other) {
    return IntStream.range(0, one.length)
            .filter(i -> Levels.apart(one[i], other[i]) >= SHOWING_LEVELS)
            .count()
        >= SHOWING_PIXELS;
  }
}

package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bounds take in right frames, and stay narrow where the specifications' would not. */
class TightBoundsTest {
  private static final int SIDE = HardScenes.SIDE;

  /** The loosest that can pass. */
  private static final Tolerance TIGHT =
      new Tolerance(Tolerance.Kind.TIGHT, Tolerance.LEAST_BITS, Tolerance.USUAL_BITS);

  private static final Sprite SPRITE =
      Sprite.of(HardScenes.art(56, 3))
          .withPixelsPerUnit(1)
          .withMesh(MeshShape.grid(3, 3))
          .withDoodle(Doodle.of(4, 0.2f).withHash(PortableHash.DEFAULT));

  private static Scene scene(List<Sprite> sprites) {
    return Scene.of(SIDE, SIDE).withSprites(sprites).withCamera(HardScenes.camera(0));
  }

  private static boolean fits(Scene scene, int[] pixels, Tolerance tolerance) {
    Pose pose =
        new Poses(List.of(Gpu.IEEE), null).usual(scene.drawList()).findFirst().orElseThrow();
    Observed observed = Port.capture(pixels, scene.drawList()).observed(ColorSpace.GAMMA);
    return new Comparison(Reference.usual(pose), observed, tolerance).passes();
  }

  @ParameterizedTest
  @ValueSource(floats = {-1, 1})
  void spriteOnAClipPlaneMustBeDrawn(float depth) {
    Scene scene = scene(List.of(SPRITE)).withCamera(HardScenes.camera(depth));
    Verifier.of(scene).assertMatches(Capture.of(Stranger.DEVICE.render(scene.drawList())));
    Verdict blank = Verifier.of(scene).compare(Capture.of(Frame.of(SIDE, SIDE)));
    assertThat(blank.toString()).startsWith("mismatch").contains("blank");
  }

  /** Two layers' allowance is 3.5 levels. The specifications' is over 20 here. */
  @ParameterizedTest
  @CsvSource({"3, true", "4, false", "20, false"})
  void allowancesStopAddingUpAfterTwoLayers(int levels, boolean isWithin) {
    Sprite faint =
        SPRITE
            .withTexture(Texture.of(1, 1, new int[] {-1}))
            .withPixelsPerUnit(0.005f)
            .withTint(Rgba.of(1, 1, 1, 1 / 255f));
    Scene scene = scene(Collections.nCopies(30, faint));
    int[] pixels = scene.render().rawPixels();
    assertThat(pixels[0] & 255).isEqualTo(30);
    pixels[0] += levels;
    assertThat(fits(scene, pixels, TIGHT)).isEqualTo(isWithin);
    assertThat(fits(scene, pixels, Tolerance.ANY_DEVICE)).isTrue();
  }

  /** A texel is 32 pixels wide, so 4 sub-texel bits are 2 pixels. Snapping adds 1/16 pixel. */
  @ParameterizedTest
  @CsvSource({"0.125, true", "0.5, false", "1.9, false"})
  void magnifyingHidesNoMoreThanTheUsualSubTexelStep(float shift, boolean isWithin) {
    Texture checks = Texture.of(4, 1, new int[] {0xff000000, -1, 0xff000000, -1});
    Sprite sprite =
        Sprite.of(checks)
            .withFilter(Filter.BILINEAR)
            .withPixelsPerUnit(1 / 32f)
            .withScale(1, 4)
            .withDoodle(Doodle.of(0, 0.2f));
    Scene scene = scene(List.of(sprite));
    int[] pixels = scene(List.of(sprite.withPosition(shift, 0, 0))).render().rawPixels();
    assertThat(fits(scene, pixels, TIGHT)).isEqualTo(isWithin);
    assertThat(fits(scene, pixels, Tolerance.ANY_DEVICE)).isTrue();
  }

  @Test
  void exactMistakeBeatsLooseBounds() {
    Sprite sprite =
        SPRITE
            .withTexture(HardScenes.art(4, 3))
            .withPixelsPerUnit(4 / 56f)
            .withDoodle(SPRITE.doodle().withNoiseScale(0.25f));
    Scene scene = scene(List.of(sprite)).withTime(2.75f);
    Frame floored = scene.withTime(2.6f).render(Gpu.NVIDIA);
    assertThat(fits(scene, floored.rawPixels(), Tolerance.ANY_DEVICE)).isTrue();
    Verdict verdict = Verifier.of(scene).compare(Capture.of(floored));
    assertThat(VerifierTest.ids(verdict.causes())).as("%s", verdict).contains("time-floor");
  }

  @Test
  void profilesPoseWithinBoundsMatchesWithNoDeviceNamed() {
    Sprite sprite = Port.scene().sprites().get(0);
    Scene scene =
        Port.scene().withSprites(List.of(sprite.withTint(Rgba.of(0.7f, 0.5f, 0.3f, 0.9f))));
    Sprite inBytes = sprite.withTint(Rgba.of(178 / 255f, 127 / 255f, 76 / 255f, 229 / 255f));
    Verdict verdict =
        Verifier.of(scene)
            .assertMatches(Capture.of(scene.withSprites(List.of(inBytes)).render(Gpu.NVIDIA)));
    assertThat(verdict.toString()).contains("within bounds", "pose: exactly nvidia's");
  }

  /** Softpipe's fault excuses a frame that has it at every seam, and not one stray texel. */
  @Test
  void tileFaultIsNotGrantedToADeviceThatLacksIt() {
    int[] texels = new int[544 * 2];
    Arrays.setAll(texels, i -> i % 544 < 32 ? 0xff0000ff : 0xffff0000);
    Texture texture = Texture.of(544, 2, texels).withWrap(Wrap.REPEAT);

    float[] uvs = {-0.002f, 0, 0.002f, 0, -0.002f, 1, 0.002f, 1};
    Mesh quad =
        Mesh.of(
            new float[] {-30, -30, 0, 30, -30, 0, -30, 30, 0, 30, 30, 0},
            uvs,
            new int[] {0, 1, 2, 2, 1, 3});
    Scene scene = scene(List.of(Sprite.of(texture).withMesh(quad).withDoodle(Doodle.of(0, 0.2f))));
    int[] pixels = scene.render().rawPixels();
    pixels[SIDE * SIDE / 2 + SIDE / 2] = 0xff0000ff;
    assertThat(fits(scene, pixels, Tolerance.ANY_DEVICE)).isTrue();
    assertThat(Verifier.of(scene).compare(Port.capture(pixels, scene.drawList())).isMatch())
        .isFalse();
  }

  @Test
  void multisamplingMatchesWithinBoundsAndOneSampleDoesNot() {
    Scene one = Port.scene();
    Scene four = one.withSamples(4);
    for (Scene meant : List.of(one, four)) {
      for (Scene drawn : List.of(one, four)) {
        Capture capture = Capture.of(Stranger.DEVICE.render(drawn.drawList()));
        Verdict verdict = Verifier.of(meant).withSines(Stranger.DEVICE).compare(capture);
        assertThat(verdict.isMatch()).as("%s", verdict).isEqualTo(meant == drawn);
      }
    }
  }

  @Test
  void yellowDoesNotPassBetweenRedAndGreenTexels() {
    int[] checks = new int[32 * 32];
    Arrays.setAll(checks, i -> (i % 32 / 2 + i / 64) % 2 == 0 ? 0xffff0000 : 0xff00ff00);
    Sprite board =
        SPRITE
            .withTexture(Texture.of(32, 32, checks))
            .withFilter(Filter.NEAREST)
            .withScale(1.8f, 1.8f);
    Scene scene = scene(List.of(board));
    int[] pixels = scene.render().rawPixels();
    int[] nudged = scene(List.of(board.withPosition(0.03f, 0.03f, 0))).render().rawPixels();
    assertThat(fits(scene, nudged, TIGHT)).isTrue();

    Arrays.setAll(nudged, i -> (pixels[i] ^ nudged[i]) == 0x00ffff00 ? 0xffffff00 : pixels[i]);

    assertThat(nudged).contains(0xffffff00);
    assertThat(fits(scene, nudged, Tolerance.ANY_DEVICE)).isFalse();
  }

  /** The diagonal of this quad runs through pixel centres, where softpipe may leave a hole. */
  @ParameterizedTest
  @CsvSource({"20, 20, UNKNOWN", "20, 30, MISMATCH"})
  void holeIsBlamedUnlessItIsOnASharedEdge(int column, int rowFromBottom, Verdict.Outcome outcome) {
    Sprite square =
        Sprite.of(Texture.of(1, 1, new int[] {-1}))
            .withPixelsPerUnit(1 / 56f)
            .withDoodle(Doodle.of(0, 0.2f).withHash(PortableHash.DEFAULT));
    Scene scene = scene(List.of(square));
    int[] pixels = scene.render().rawPixels();
    pixels[(SIDE - 1 - rowFromBottom) * SIDE + column] = 0;

    Verdict verdict = Verifier.of(scene).compare(Port.capture(pixels, scene.drawList()));

    assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(outcome);
  }
}

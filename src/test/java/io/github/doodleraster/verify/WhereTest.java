package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Verdict.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A verdict says where a frame is wrong, and finds what a scene can say of that. */
class WhereTest {
  private static final Sprite ART =
      Port.scene().sprites().get(0).withRotation(0).withScale(0.5f, 0.5f).withTint(Rgba.WHITE);

  /** Two sprites that overlap, and one apart. */
  private static final Scene SCENE =
      Scene.of(
              160,
              96,
              named("left.png", -0.5f),
              named("middle.png", -0.25f).withTint(Rgba.of(1, 0.6f, 0.5f)),
              named("right.png", 0.5f))
          .withCamera(Camera.orthographic(0.48f))
          .withClear(Rgba.of(0.9f, 0.9f, 0.8f))
          .withTime(Port.TIME);

  private static Sprite named(String name, float x) {
    return ART.withTexture(ART.texture().withName(name)).withPosition(x, x / 8, 0);
  }

  private static Scene with(int sprite, UnaryOperator<Sprite> edit) {
    List<Sprite> sprites = new ArrayList<>(SCENE.sprites());
    sprites.set(sprite, edit.apply(sprites.get(sprite)));
    return SCENE.withSprites(sprites);
  }

  private static Capture on(Scene scene) {
    return Capture.of(scene.render(Gpu.NVIDIA));
  }

  static Stream<Arguments> faultsOfOneSprite() {
    return Stream.<Map.Entry<String, UnaryOperator<Sprite>>>of(
            Map.entry("not-drawn", it -> it.withTint(Rgba.TRANSPARENT)),
            Map.entry("scissor", it -> it.withScissor(120, 0, 100, 60)),
            Map.entry("wrap", it -> it.withTexture(it.texture().withWrap(Wrap.REPEAT))),
            Map.entry("tint", it -> it.withTint(Rgba.of(0.5f, 1, 1))),
            Map.entry("shifted", it -> it.withPosition(0.46f, 0.0625f, 0)),
            Map.entry("moved", it -> it.withPosition(0.5125f, 0.0625f, 0)),
            Map.entry("moved", it -> it.withRotation(4)),
            Map.entry("moved", it -> it.withScale(0.53f, 0.5f)))
        .map(it -> Arguments.of(it.getKey(), it.getValue()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faultsOfOneSprite")
  void aFaultOfOneSpriteIsPlacedNamedAndAmendedThereAlone(String id, UnaryOperator<Sprite> fault) {
    Capture capture = on(with(2, fault));

    Verdict verdict = Verifier.of(SCENE).withAnyPose().compare(capture);

    assertThat(VerifierTest.ids(verdict.differences())).as("%s", verdict).containsExactly(id);
    assertThat(verdict.where().orElseThrow().draws()).containsExactly(2);
    assertThat(verdict.where().orElseThrow().rightDraws()).containsExactly(0, 1);
    assertThat(verdict.toString()).contains("only sprite 2 \"right.png\"").doesNotContain("hash");
    Scene amended = verdict.amended().orElseThrow();
    assertThat(Verifier.of(amended).compare(capture).isMatch()).isTrue();
    assertThat(amended.withSprites(amended.sprites().subList(0, 2)).render().rawPixels())
        .isEqualTo(SCENE.withSprites(SCENE.sprites().subList(0, 2)).render().rawPixels());
  }

  @Test
  void anotherOrderShowsOnlyWhereSpritesOverlap() {
    Capture capture = on(with(0, it -> it.withSortingOrder(1)));

    Verdict verdict = Verifier.of(SCENE).compare(capture);

    assertThat(VerifierTest.ids(verdict.causes())).containsExactly("draw-order");
    assertThat(verdict.toString()).contains("looks: only where sprites overlap");
    assertThat(Verifier.of(verdict.amended().orElseThrow()).compare(capture).isExact()).isTrue();
  }

  static Stream<Arguments> layoutsWithAnotherFault() {
    UnaryOperator<Sprite> onTop = it -> it.withSortingOrder(1);
    UnaryOperator<Sprite> cut = it -> it.withScissor(120, 0, 100, 60);
    Function<Scene, Scene> late = it -> it.withTime(it.time() + Port.SNAP);
    Function<Scene, Scene> nearest =
        it -> it.withSprites(it.sprites().stream().map(s -> s.withFilter(Filter.NEAREST)).toList());
    return Stream.of(
        Arguments.of("draw-order", "time-step", late.apply(with(0, onTop))),
        Arguments.of("draw-order", "wrong-filter", nearest.apply(with(0, onTop))),
        Arguments.of("scissor", "time-step", late.apply(with(2, cut))),
        Arguments.of("scissor", "wrong-filter", nearest.apply(with(2, cut))));
  }

  @ParameterizedTest(name = "{0} with {1}")
  @MethodSource("layoutsWithAnotherFault")
  void aLayoutIsFoundBesideAnotherFault(String layout, String other, Scene drawn) {
    Verdict verdict = Verifier.of(SCENE).compare(on(drawn));

    assertThat(verdict.explanations().stream().map(VerifierTest::ids))
        .as("%s", verdict)
        .contains(List.of(other, layout));
  }

  @Test
  void aFileNameStaysText() {
    Scene scene = with(2, it -> it.withTexture(it.texture().withName("$1\\hero.png")));
    Capture capture = on(with(2, it -> it.withTint(Rgba.TRANSPARENT)));

    assertThat(Verifier.of(scene).compare(capture).toString().lines().findFirst().orElseThrow())
        .contains("\"$1\\\\hero.png\"");
  }

  @Test
  void tintsThatAreAllLeftOutAreOneFault() {
    Scene tinted = with(2, it -> it.withTint(Rgba.of(0.4f, 1, 0.7f)));

    assertThat(Verifier.of(tinted).compare(on(with(1, it -> it.withTint(Rgba.WHITE)))).toString())
        .startsWith("mismatch: the tint is left out");
  }

  @Test
  void aMirroredScissorIsCalledThat() {
    Scene scene = with(2, it -> it.withScissor(0, 50, 160, 40));

    assertThat(
            Verifier.of(scene).compare(on(with(2, it -> it.withScissor(0, 6, 160, 40)))).toString())
        .startsWith("mismatch: the scissor is mirrored");
  }

  /** A counter that the scene does not have. */
  private static Capture withCounter() {
    int[] pixels = SCENE.render(Gpu.NVIDIA).rawPixels();
    IntStream.range(0, 50).forEach(i -> pixels[(3 + i / 10) * 160 + 140 + i % 10] = 0xff000000);
    return Port.capture(pixels, SCENE.drawList());
  }

  @Test
  void aFaultWithNoNameHasItsBoxAndLeavesTheHashOutOfIt() {
    Verdict verdict = Verifier.of(SCENE).compare(withCounter());

    assertThat(verdict.where())
        .contains(new Verdict.Where(140, 3, 10, 5, List.of(), List.of(0, 1, 2)));
    assertThat(verdict.toString())
        .startsWith("mismatch: the pose is right")
        .contains("something else where the background should be")
        .doesNotContain("hash");
  }

  @Test
  void anIgnoredRectangleIsLeftOutAndCounted() {
    Verdict verdict =
        Verifier.of(SCENE)
            .withIgnored(140, 3, 6, 5)
            .withIgnored(144, 3, 99, 5)
            .compare(withCounter());

    assertThat(verdict.isExact()).isTrue();
    assertThat(verdict.where()).isEmpty();
    assertThat(verdict.toString()).contains("ignored: 100 pixels, which are 0.7% of the frame");
    assertThat(
            Verifier.of(SCENE)
                .withIgnored(140, 3, 9, 5)
                .compare(withCounter())
                .where()
                .orElseThrow()
                .x())
        .isEqualTo(149);
  }

  @Test
  void anIgnoredRectangleCountsFromTheTopOfThePictureInAnyOrderOfRows() {
    int[] pixels = withCounter().observed(ColorSpace.GAMMA).reverse().nearest(new int[160 * 96]);
    Capture bottomUp = Capture.of(pixels, 160, 96, Capture.Channels.ARGB, Capture.Rows.BOTTOM_UP);

    assertThat(Verifier.of(SCENE).withIgnored(140, 3, 10, 5).compare(bottomUp).isExact()).isTrue();
  }

  @Test
  void ignoringAllThatIsDrawnProvesNothing() {
    assertThat(Verifier.of(SCENE).withIgnored(0, 10, 160, 80).compare(on(SCENE)).outcome())
        .isEqualTo(Outcome.UNKNOWN);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Verifier.of(SCENE).withIgnored(160, 0, 5, 5))
        .withMessageContaining("160 x 96");
  }
}

package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.pose.Stages;
import io.github.doodleraster.verify.pose.Tile;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/**
 * What those {@link Key keys} do that are more than one call. A vertex stage of a user's own stands
 * in the doodle's place, and can be changed only through the arithmetic that it is given.
 */
final class Edits {
  private Edits() {}

  static Sprite withDoodle(Sprite sprite, Doodle doodle) {
    return sprite.vertexStage().isPresent() ? sprite : sprite.withDoodle(doodle);
  }

  private static Sprite withOwnStage(Sprite sprite, UnaryOperator<VertexStage> edit) {
    return sprite.vertexStage().map(edit).map(sprite::withVertexStage).orElse(sprite);
  }

  static Sprite withStepsLate(Sprite sprite, int late) {
    return withOwnStage(sprite, it -> Stages.withRound(it, x -> Math.rint(x) + late));
  }

  static Sprite withFloor(Sprite sprite, boolean floors) {
    Doodle doodle = sprite.doodle().withClock(sprite.doodle().clock().withFloor(floors));
    return withOwnStage(
        withDoodle(sprite, doodle), it -> floors ? Stages.withRound(it, Math::floor) : it);
  }

  static Sprite withNoiseTimes(Sprite sprite, float factor) {
    float scale = sprite.doodle().noiseScale() * factor;
    Sprite scaled =
        Float.isFinite(scale) ? withDoodle(sprite, sprite.doodle().withNoiseScale(scale)) : sprite;
    return withOwnStage(scaled, it -> Stages.withFractScaled(it, factor));
  }

  /** Several drawings take their turns by the snap, so it stays. */
  static Sprite withNoiseSnap(Sprite sprite, float snap) {
    return sprite.drawings().size() > 1
        ? sprite
        : withDoodle(sprite, sprite.doodle().withNoiseSnap(snap));
  }

  /** A sprite's one matrix does not say where its world is, so such a sprite stays as it is. */
  static Sprite withBatched(Sprite sprite, boolean batched) {
    return sprite.mvp().isPresent() ? sprite : sprite.withBatched(batched);
  }

  /** Several drawings are always cut out of their sheet. */
  static Sprite withAtlas(Sprite sprite, boolean atlas) {
    return sprite.withAtlas(atlas && sprite.drawings().size() == 1);
  }

  static Sprite withBlending(Sprite sprite, Key.Blending blending) {
    return sprite.withBlendFactors(blending.factors()).withPremultiply(blending.premultiplies());
  }

  /** The light stays, though it may have come with the material. */
  static Hypothesis withMaterial(Hypothesis hypothesis, Material material, IntPredicate draws) {
    return hypothesis.with(
        draws,
        sprite -> {
          Rgba light = sprite.light(hypothesis.scene().lighting());
          return sprite.withMaterial(material).withLight(light.r(), light.g(), light.b());
        });
  }

  static Hypothesis withMirroredScissor(Hypothesis hypothesis, boolean yes, IntPredicate draws) {
    return hypothesis.with(
        draws,
        sprite ->
            sprite.withScissor(Tile.upsideDown(sprite.scissor(), hypothesis.scene().height())));
  }
}

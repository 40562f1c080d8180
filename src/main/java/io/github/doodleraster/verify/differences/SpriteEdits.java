package io.github.doodleraster.verify.differences;

import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Makes changes that edit a scene's sprites, such as batching, where the draws do not hold what is
 * needed. It remembers which scene each draw came from, so such changes can follow each other; but
 * they must come before any other.
 */
final class SpriteEdits {
  private record Origin(Scene scene, int draw) {}

  private final Map<Draw, Origin> origins = new IdentityHashMap<>();
  final Scene scene;

  SpriteEdits(Scene scene) {
    this.scene = remembered(scene);
  }

  /** A usual change of each sprite. */
  Change change(Difference difference, String keys, UnaryOperator<Sprite> edit) {
    Map<Scene, Scene> edited = new IdentityHashMap<>();
    return Change.ofDraws(
        difference,
        keys,
        draw -> {
          Origin origin = origins.get(draw);
          if (origin == null) {
            return draw;
          }
          Scene after =
              edited.computeIfAbsent(
                  origin.scene(),
                  before ->
                      remembered(before.withSprites(before.sprites().stream().map(edit).toList())));
          return after.drawList().draws().get(origin.draw());
        });
  }

  private Scene remembered(Scene one) {
    List<Draw> draws = one.drawList().draws();
    for (int draw = 0; draw < draws.size(); draw++) {
      origins.put(draws.get(draw), new Origin(one, draw));
    }
    return one;
  }
}

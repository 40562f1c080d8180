package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.verify.model.AlteredArithmetic;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pose.Evaluation;
import java.util.Random;
import java.util.stream.IntStream;

/** Where a frame's vertices would be with other random offsets. It is seeded. */
final class RandomPoses {
  /** In units and in seconds: far enough to give any hash a fresh input. */
  private static final float FARTHEST = 100;

  private final Random random = new Random(1);
  private final Geometry geometry;

  /** Whether stages of a user's own are given another time, having no fractions to scramble. */
  private boolean byTime;

  /** Whether the draws wobble at all. */
  final boolean exist;

  RandomPoses(Geometry geometry) {
    this.geometry = geometry;
    byTime = !moveAnyVertex();
    exist = !byTime || moveAnyVertex();
  }

  private boolean moveAnyVertex() {
    Vertices usual = Evaluation.of(Gpu.IEEE.arithmetic()).run(geometry);
    return move(usual, IntStream.range(0, usual.count()).toArray()).digest() != usual.digest();
  }

  /** A pose with some of its vertices where one more random pose has them. */
  Vertices move(Vertices pose, int[] vertices) {
    float shift = FARTHEST * random.nextFloat();
    return pose.with(
        vertices,
        (vertex, number) -> {
          int drawNumber = geometry.drawOfVertex(number);
          Draw draw = geometry.list().draws().get(drawNumber);
          draw.mesh().read(number - geometry.firstVertex(drawNumber), vertex);
          vertex.time = geometry.list().time();
          rehashed(draw, shift).apply(vertex, Gpu.IEEE.arithmetic());
          if (Doodles.of(draw).isPresent()) { // The pose may be of draws with other uvs.
            vertex.u = pose.get(number, Slots.U);
            vertex.v = pose.get(number, Slots.V);
          }
        });
  }

  private static Doodle hashingElsewhere(Doodle doodle, float shift) {
    Doodle moved = doodle.withInput(doodle.input().withSeed(shift, shift * 0.618f));
    return doodle
        .inputY()
        .map(y -> moved.withInputY(y.withSeed(shift * 0.414f, shift)))
        .orElse(moved);
  }

  private VertexStage rehashed(Draw draw, float shift) {
    if (Doodles.of(draw).isPresent()) {
      return Doodles.change(draw, doodle -> hashingElsewhere(doodle, shift)).vertexStage();
    }
    if (byTime) {
      return (vertex, gpu) -> {
        vertex.time += shift;
        draw.vertexStage().apply(vertex, gpu);
      };
    }
    long seed = Float.floatToIntBits(shift);
    return AlteredArithmetic.in(
        draw.vertexStage(), Math::rint, x -> (Vertices.digest(seed, (float) x) >>> 40) * 0x1p-24);
  }
}

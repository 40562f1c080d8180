package io.github.doodleraster.raster.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.testing.RandomScenes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AssemblerTest {

  @Test
  void anySplitIntoRangesGivesWhatTheWholeGives() {
    for (int seed = 0; seed < 120; seed++) {
      DrawList list = RandomScenes.drawList(seed);
      Random random = new Random(seed);
      for (Gpu gpu : Gpu.all()) {
        for (Draw draw : list.draws()) {
          float[] vertices = project(list, draw, Profile.of(gpu));
          int count = draw.mesh().triangleCount();
          List<String> pieces = new ArrayList<>();
          for (int first = 0, end; first < count; first = end) {
            end = Math.min(count, first + 1 + random.nextInt(1 + count / 4));
            pieces.addAll(assemble(list, draw, gpu, vertices, first, end));
          }
          assertThat(pieces)
              .as("seed %d on %s", seed, gpu)
              .isEqualTo(assemble(list, draw, gpu, vertices, 0, count));
        }
      }
    }
  }

  /** The vertices start one stride into the array. */
  private static float[] project(DrawList list, Draw draw, Profile profile) {
    float[] vertices = new float[(draw.mesh().vertexCount() + 1) * Slots.STRIDE];
    new VertexLoop(profile.arithmetic(), list.time())
        .project(
            draw, 0, draw.mesh().vertexCount(), profile.viewport(), list, vertices, Slots.STRIDE);
    return vertices;
  }

  private List<String> assemble(
      DrawList list, Draw draw, Gpu gpu, float[] vertices, int first, int end) {
    List<String> pieces = new ArrayList<>();
    new TriangleStream(Profile.of(gpu).viewport(), list) {
      @Override
      protected void accept(float[] v, int a, int b, int c, int triangle, boolean clipped) {
        assertThat(doubledArea(v, a, b, c)).as("clockwise").isNegative().isEqualTo(-area);
        for (int at : new int[] {a, b, c}) {
          int slots = Arrays.hashCode(Arrays.copyOfRange(v, at, at + Slots.OUTSIDE));
          pieces.add(triangle + " " + clipped + " " + slots);
        }
      }
    }.assemble(draw, vertices, Slots.STRIDE, draw.mesh().indices(), first, end);
    return pieces;
  }

  private static long doubledArea(float[] v, int a, int b, int c) {
    long x = (int) v[a + Slots.SNAPPED_X];
    long y = (int) v[a + Slots.SNAPPED_Y];
    return ((int) v[b + Slots.SNAPPED_X] - x) * ((int) v[c + Slots.SNAPPED_Y] - y)
        - ((int) v[b + Slots.SNAPPED_Y] - y) * ((int) v[c + Slots.SNAPPED_X] - x);
  }
}

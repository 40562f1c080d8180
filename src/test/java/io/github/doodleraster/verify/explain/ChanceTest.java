package io.github.doodleraster.verify.explain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Coding;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChanceTest {
  /** Each colour that the rival gets a level wrong is one bit, and ten are needed. */
  @ParameterizedTest
  @CsvSource({"9, false", "10, true"})
  void tenFactsAreMoreThanChance(int colors, boolean isNamed) {
    DrawList right = bars(colors, 0);
    int[] frame = Renderer.of(Gpu.IEEE).render(right).rawPixels();
    Observed observed = new Observed(40, 8, frame, true, false, false, Coding.RAW, new BitSet());
    Pose pose = new Poses(List.of(Gpu.IEEE), null).usual(right).findFirst().orElseThrow();
    Comparison match = new Comparison(Reference.usual(pose), observed, Tolerance.EXACT);

    assertThat(Chance.predictsColors(match, match.with(bars(colors, 1), observed), false, 1))
        .isEqualTo(isNamed);
  }

  private static DrawList bars(int colors, int moreBlue) {
    int[] texels =
        IntStream.range(0, colors).map(i -> 0xff010000 + 0x101010 * i + moreBlue).toArray();
    Sprite bars = Sprite.of(Texture.of(colors, 1, texels)).withFilter(Filter.NEAREST);
    return Scene.of(40, 8, bars.withDoodle(Doodle.of(0, 0.2f))).drawList();
  }
}

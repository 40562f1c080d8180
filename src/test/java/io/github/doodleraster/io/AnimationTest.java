package io.github.doodleraster.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.PoseClock;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.Movie;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnimationTest {
  private static final Sprite SPRITE =
      Sprite.of(Texture.of(12, 12, new Random(1).ints(144).toArray()))
          .withMesh(MeshShape.grid(2, 2));
  private static final Scene SCENE = Scene.of(16, 16, SPRITE);

  @TempDir Path folder;

  @Test
  void byDefaultTenPosesKeepAnEvenBeatFromAnyStart() throws IOException {
    for (Doodle doodle : List.of(Doodle.DEFAULT, Doodle.DEFAULT.withHash(PortableHash.DEFAULT))) {
      for (float start : new float[] {0, 0.1f, 0.3f, -1, 3600}) {
        Scene scene = Scene.of(16, 16, SPRITE.withDoodle(doodle)).withTime(start);
        assertThat(gif(Animation.of(scene)).seconds())
            .as("from %s", start)
            .hasSize(10)
            .containsOnly(0.2);
      }
    }
  }

  @Test
  void anApngShowsTheSceneAsItIsAtEachTime() throws IOException {
    Movie movie = apng(Animation.of(SCENE).withFrameRate(25).withDuration(0.6f));
    assertThat(movie.seconds()).containsExactly(0.12, 0.2, 0.2, 0.08);
    for (int pose = 0; pose < 4; pose++) {
      assertThat(movie.images().get(pose))
          .isEqualTo(FrameFiles.straightPixels(SCENE.withTime(0.2f * pose).render()));
    }
  }

  @Test
  void framesAreImagesOfEachTimeAndCanBeGoneThroughAgain() {
    Iterable<BufferedImage> frames = Animation.of(SCENE).withFrameRate(8).withDuration(1).frames();
    assertThat(frames).hasSize(8).doesNotHaveDuplicates();
    int frame = 0;
    for (BufferedImage image : frames) {
      assertThat(Texture.of(image).texels())
          .isEqualTo(FrameFiles.straightPixels(SCENE.withTime(frame++ / 8f).render()));
    }
  }

  @Test
  void everyFrameGetsANumberedFile() throws IOException {
    Animation animation = Animation.of(SCENE).withFrameRate(8).withDuration(1.5f);
    animation.writeFrames(folder.resolve("100%-%03d.png"));
    animation.writeRawFrames(folder.resolve("raw%d.png"));
    assertThat(folder.toFile().list()).hasSize(24);
    assertThat(Movie.still(folder.resolve("100%-011.png")))
        .isEqualTo(FrameFiles.straightPixels(SCENE.withTime(11 / 8f).render()));
    assertThat(Movie.still(folder.resolve("raw0.png"))).isEqualTo(SCENE.render().rawPixels());
  }

  @Test
  void delaysDoNotDriftAndSuitBrowsers() throws IOException {
    Scene restless = Scene.of(16, 16, SPRITE.withDoodle(Doodle.of(0.015f, 0)));
    for (float rate : new float[] {7, 29.97f, 30, 60, 144}) {
      Animation animation = Animation.of(restless).withFrameRate(rate).withDuration(2);
      double seconds = animation.frameCount() / (double) rate;
      assertThat(gif(animation).duration()).as("%s fps", rate).isCloseTo(seconds, within(0.005));
      assertThat(gif(animation).seconds()).allMatch(delay -> delay >= 0.02);
      assertThat(apng(animation).duration()).isCloseTo(seconds, within(0.0005));
      assertThat(apng(animation).seconds())
          .hasSize(animation.frameCount() / (rate > 90 ? 2 : 1))
          .allMatch(delay -> delay >= 0.011);
    }
  }

  @Test
  void aPoseTooLongForOneDelayIsRepeated() throws IOException {
    Scene still = Scene.of(16, 16, SPRITE.withDoodle(Doodle.of(0, 0.2f)));
    Animation animation = Animation.of(still).withFrameRate(0.5f).withDuration(1000);
    assertThat(gif(animation).seconds()).containsExactly(500.0, 500.0);
    assertThat(apng(animation).duration()).isCloseTo(1000, within(1e-6));
  }

  @Test
  void eachPoseIsDrawnOnce() throws IOException {
    AtomicInteger drawn = new AtomicInteger();
    Draw counting =
        SCENE
            .drawList()
            .draws()
            .get(0)
            .withFragmentStage(
                (fragment, gpu) -> {
                  drawn.addAndGet(fragment.x() == 8 && fragment.y() == 8 ? 1 : 0);
                  return Rgba.WHITE;
                });
    List<Integer> progress = new ArrayList<>();
    Animation animation = Animation.of(DrawList.of(16, 16, counting)).withDuration(4);
    gif(animation.withProgress(progress::add));
    assertThat(drawn.getAndSet(0)).isEqualTo(21);
    assertThat(progress).isSorted().endsWith(100);
    apng(animation);
    assertThat(drawn.getAndSet(0)).isEqualTo(21);
    animation.writeFrames(folder.resolve("%d.png"));
    assertThat(drawn).hasValue(21);
  }

  @Test
  void aChangeThatOnlyAFragmentStageMakesIsNoticed() throws IOException {
    // It first reads the time in the second pose of its vertices.
    Sprite blinking =
        SPRITE
            .withVertexStage((v, gpu) -> v.r = v.time < 0.5f ? 0 : 1)
            .withFragmentStage(
                (f, gpu) ->
                    Rgba.of(f.color().r(), f.color().r() > 0.5f ? gpu.floor(f.time()) : 0, 0));
    Animation animation = Animation.of(Scene.of(4, 4, blinking)).withFrameRate(10);
    for (Movie movie : List.of(gif(animation), apng(animation))) {
      assertThat(movie.seconds()).containsExactly(0.5, 0.5, 1.0);
      assertThat(movie.images().stream().map(image -> image[0]))
          .containsExactly(0xff000000, 0xffff0000, 0xffffff00);
    }
    animation.writeFrames(folder.resolve("%d.png"));
    assertThat(Movie.still(folder.resolve("10.png"))).containsOnly(0xffffff00);
  }

  @Test
  void aColorThatComesLateIsInThePalette() throws IOException {
    Draw draw = SCENE.drawList().draws().get(0).withTexture(Texture.of(1, 1, new int[] {-1}));
    Draw turning =
        draw.withVertexStage(draw.vertexStage().andThen((v, gpu) -> v.g = v.time < 3.5f ? 1 : 0));
    List<int[]> images = gif(Animation.of(DrawList.of(16, 16, turning)).withDuration(4)).images();
    assertThat(images.get(0)[8 * 16 + 8]).isEqualTo(0xffffffff);
    assertThat(Arrays.stream(images.get(images.size() - 1)).filter(pixel -> pixel < 0))
        .containsOnly(0xffff00ff);
  }

  @Test
  void badTimingIsRefusedWithItsValue() {
    Animation animation = Animation.of(SCENE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> animation.withFrameRate(0))
        .withMessageContaining("0.0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> animation.withDuration(-1))
        .withMessageContaining("-1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gif(animation.withDuration(1e9f)))
        .withMessageContaining("1000000 frames");
    assertThat(folder).isEmptyDirectory();
  }

  private Movie gif(Animation animation) throws IOException {
    animation.writeGif(folder.resolve("a.gif"));
    return Movie.gif(folder.resolve("a.gif"));
  }

  private Movie apng(Animation animation) throws IOException {
    animation.writeApng(folder.resolve("a.png"));
    return Movie.apng(folder.resolve("a.png"));
  }

  @Test
  void loopComesRoundInAChainOfStagesToo() {
    Doodle doodle = Doodle.of(0.1f, 0.2f).withClock(PoseClock.DEFAULT.withLoop(3));
    Sprite sprite =
        Sprite.of(Texture.of(1, 1, new int[] {-1})).withVertexStage(doodle.andThen((v, gpu) -> {}));

    assertThat(Timeline.of(Scene.of(8, 8, sprite)).seconds()).isEqualTo(2.4);
  }

  @Test
  void everyKindOfLoopComesRoundEvenly() {
    Sprite sprite = Sprite.of(Texture.of(1, 1, new int[] {-1}));
    for (int loop : new int[] {3, 7, 150}) {
      for (Doodle doodle :
          List.of(
              Doodle.DEFAULT.withHash(PortableHash.of(1).withLoop(loop)),
              Doodle.DEFAULT.withClock(PoseClock.DEFAULT.withLoop(loop).withFactor(0.5f)))) {
        assertThat(Animation.of(Scene.of(4, 4, sprite.withDoodle(doodle))).frameCount())
            .isEqualTo((10 + loop - 1) / loop * loop);
      }
    }
    Sprite wrapping = sprite.withDoodle(Doodle.DEFAULT.withClock(PoseClock.DEFAULT.withWrap(0.6f)));
    assertThat(Animation.of(Scene.of(4, 4, wrapping)).frameCount()).isEqualTo(12);
    Sprite slower =
        sprite.withDoodle(Doodle.of(0.1f, 0.3f).withHash(PortableHash.of(1).withLoop(4)));
    assertThat(Animation.of(Scene.of(4, 4, wrapping, slower)).frameCount())
        .as("2.4 s")
        .isEqualTo(60);
  }
}

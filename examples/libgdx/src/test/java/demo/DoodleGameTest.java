package demo;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DoodleGameTest {
  private static final float START = 1.33f;
  private static final float FPS = 12;

  @Test
  void tenFramesAreDrawnAsMeant() {
    RecordingBatch.inWindow(DoodleGame.WIDTH, DoodleGame.HEIGHT, DoodleGameTest::checkTenFrames);
  }

  private static void checkTenFrames() {
    RecordingBatch batch = new RecordingBatch();
    DoodleGame game = new DoodleGame(batch);
    Doodle doodle = Doodle.of(DoodleGame.NOISE_SCALE, DoodleGame.NOISE_SNAP);
    batch.describe(game.doodle, sprite -> sprite.withDoodle(doodle));
    batch.describe(game.grey, sprite -> sprite.withFragmentStage(DoodleGameTest::grey));
    List<Capture> frames = new ArrayList<>();
    for (int n = 0; n < 10; n++) {
      float time = START + n / FPS;
      frames.add(batch.capture(() -> game.draw(time)));
    }
    Verifier.of(batch.scene(START)).withSines(Probe::sines).assertMatches(frames, FPS);
  }

  /** What grey.frag is meant to do. */
  private static Rgba grey(Fragment fragment, Arithmetic gpu) {
    Rgba c = fragment.sample(fragment.u(), fragment.v()).times(fragment.color());
    float luma = gpu.dot(c.r(), c.g(), c.b(), 0.299f, 0.587f, 0.114f);
    return Rgba.of(luma, luma, luma, c.a());
  }
}

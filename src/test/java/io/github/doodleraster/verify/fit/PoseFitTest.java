package io.github.doodleraster.verify.fit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.model.Coding;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PoseFitTest {
  @Test
  void anotherDevicesPoseFitsAndIsLegal() throws IOException {
    Path cat = Path.of("src/test/resources/io/github/doodleraster/devices/cat.png");
    Sprite sprite =
        Sprite.of(ImageFiles.read(cat))
            .withMesh(MeshShape.grid(8, 8))
            .withDoodle(Doodle.of(0.06f, 0.2f));
    Scene scene = Scene.of(256, 256, sprite);
    int[] pixels = scene.render(Gpu.NVIDIA).rawPixels();
    Observed observed = new Observed(256, 256, pixels, true, false, false, Coding.RAW);
    FittedPose pose = PoseFit.of(new Hypothesis(scene.drawList(), observed)).thorough();
    assertThat(pose.withinBounds()).isTrue();
    assertThat(PoseShape.of(pose).kind()).isEqualTo(PoseShape.Kind.LEGAL);
  }
}

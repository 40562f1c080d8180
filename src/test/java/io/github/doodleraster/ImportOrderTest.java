package io.github.doodleraster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the order of packages that docs/architecture.md gives. */
class ImportOrderTest {
  private static final Path SOURCES = Path.of("src/main/java/io/github/doodleraster");
  private static final Pattern MENTION =
      Pattern.compile("io\\.github\\.doodleraster((?:\\.[a-z]+)+)\\.[A-Z]");

  /** Any package under {@code gpu} but its rules. */
  private static final String DEVICE = "a device";

  /** Each may import those before it. A package that is not listed counts as its parent. */
  private static final List<String> ORDER =
      List.of(
          "check",
          "gpu",
          "gpu.rules",
          DEVICE,
          "raster",
          "raster.stage",
          "raster.geometry",
          "raster.plain",
          "raster.pipeline",
          "raster.tiles",
          "sprite",
          "sprite.fit",
          "io",
          "verify.pose",
          "verify.sines",
          "verify.bounds",
          "verify.check",
          "verify.fit",
          "verify.explain",
          "verify.report",
          "verify",
          "cli");

  /** The classes that lead inward, each with the last package that it may import. */
  private static final Map<String, String> ENTRANCES =
      Map.of(
          "gpu.Gpu",
          DEVICE,
          "raster.VertexStage",
          "raster.stage",
          "raster.Draw",
          "raster.stage",
          "raster.Texture",
          "raster.pipeline",
          "raster.Texels",
          "raster.pipeline",
          "raster.Renderer",
          "raster.tiles",
          "sprite.Scene",
          "sprite.fit");

  @Test
  void eachPackageImportsOnlyThoseBeforeIt() throws IOException {
    List<String> wrong = new ArrayList<>();
    int imports = 0;
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name =
            SOURCES.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
        for (Matcher found = MENTION.matcher(Files.readString(file)); found.find(); imports++) {
          if (!mayImport(name, found.group(1).substring(1))) {
            wrong.add(name + " imports from " + found.group(1).substring(1));
          }
        }
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(imports).as("imports looked at").isGreaterThan(100);
  }

  @Test
  void onlyTheListOfProfilesMayNameADevice() {
    assertThat(mayImport("gpu.Gpu", "gpu.nvidia")).isTrue();
    assertThat(mayImport("raster.tiles.Band", "gpu.nvidia")).isFalse();
    assertThat(mayImport("gpu.llvmpipe.Llvmpipe", "gpu.ieee")).isFalse();
  }

  @Test
  void aLaterPackageIsRefused() {
    assertThat(mayImport("raster.plain.Triangle", "raster.tiles")).isFalse();
    assertThat(mayImport("sprite.Sprite", "sprite.fit")).isFalse();
    assertThat(mayImport("io.read.Node", "verify.report")).isFalse();
  }

  private static boolean mayImport(String className, String imported) {
    String own = className.substring(0, className.lastIndexOf('.'));
    if (layer(imported).equals(DEVICE)) {
      return own.equals(imported) || DEVICE.equals(ENTRANCES.get(className));
    }
    return ORDER.indexOf(layer(imported))
        <= ORDER.indexOf(ENTRANCES.getOrDefault(className, layer(own)));
  }

  private static String layer(String packageName) {
    if (ORDER.contains(packageName)) {
      return packageName;
    }
    assertThat(packageName).as("a package with no place in the order").contains(".");
    return packageName.startsWith("gpu.")
        ? DEVICE
        : layer(packageName.substring(0, packageName.lastIndexOf('.')));
  }
}

package io.github.doodleraster.cli;

import static io.github.doodleraster.io.codec.Json.quote;

import io.github.doodleraster.io.codec.Json;
import io.github.doodleraster.verify.Mistake;
import io.github.doodleraster.verify.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes a verdict as one JSON object on one line. */
final class VerdictJson {
  private VerdictJson() {}

  static String of(
      Verdict verdict,
      Optional<Path> report,
      Optional<Path> amended,
      Optional<String> explanation) {
    return new StringJoiner(", ", "{", "}")
        .add("\"verdict\": " + quote(verdict.outcome().name().toLowerCase(Locale.ROOT)))
        .add("\"gpu\": " + verdict.gpu().map(gpu -> quote(gpu.name())).orElse("null"))
        .add("\"exact\": " + verdict.isExact())
        .add("\"causes\": " + ids(verdict.causes()))
        .add("\"differences\": " + ids(verdict.differences()))
        .add("\"explanations\": " + verdict.explanations().stream().map(VerdictJson::ids).toList())
        .add("\"unseen\": " + ids(verdict.unseen()))
        .add("\"worstPixel\": " + verdict.worstPixel().map(VerdictJson::pixel).orElse("null"))
        .add("\"where\": " + verdict.where().map(VerdictJson::where).orElse("null"))
        .add("\"frame\": " + verdict.frame())
        .add("\"message\": " + quote(verdict.toString()))
        .add("\"report\": " + report.map(page -> quote(page.toString())).orElse("null"))
        .add("\"amended\": " + amended.map(file -> quote(file.toString())).orElse("null"))
        .add("\"order\": " + quote(verdict.order()))
        .add("\"pixel\": " + explanation.map(Json::quote).orElse("null"))
        .toString();
  }

  private static String ids(List<Mistake> mistakes) {
    return mistakes.stream().map(mistake -> quote(mistake.id())).toList().toString();
  }

  private static String where(Verdict.Where where) {
    return "{\"x\": %s, \"y\": %s, \"width\": %s, \"height\": %s, \"draws\": %s, \"rightDraws\": %s}"
        .formatted(
            where.x(), where.y(), where.width(), where.height(), where.draws(), where.rightDraws());
  }

  private static String pixel(Verdict.Pixel pixel) {
    return "{\"x\": "
        + pixel.x()
        + ", \"y\": "
        + pixel.y()
        + ", \"expected\": "
        + rgba(pixel.expected())
        + ", \"found\": "
        + rgba(pixel.found())
        + "}";
  }

  private static String rgba(int argb) {
    return List.of((argb >> 16) & 255, (argb >> 8) & 255, argb & 255, argb >>> 24).toString();
  }
}

package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;

/** A device's arithmetic, with another legal form chosen at some sites. Immutable. */
public final class Evaluation {
  final Arithmetic device;
  final Sine sine;
  final Api api;

  /** By site. Null leaves the site to the device's own compiler. */
  final Form[] forms;

  final boolean matricesInTurn;

  /** A device's sine. */
  @FunctionalInterface
  public interface Sine {
    /** The sine of x. */
    float of(float x);
  }

  private Evaluation(Arithmetic device, Sine sine, Api api, Form[] forms, boolean matricesInTurn) {
    this.api = api;
    this.device = device;
    this.sine = sine;
    this.forms = forms;
    this.matricesInTurn = matricesInTurn;
  }

  /** The order that this device's compiler gave the reference shader. */
  public static Evaluation of(Arithmetic device) {
    return new Evaluation(device, device::sin, Api.OPENGL, new Form[Site.COUNT], false);
  }

  /** This evaluation with another sine. */
  public Evaluation withSine(Sine sine) {
    return new Evaluation(device, sine, api, forms, matricesInTurn);
  }

  /** This evaluation with a scene's matrices converted to another clip space. */
  public Evaluation withApi(Api other) {
    return new Evaluation(device, sine, other, forms, matricesInTurn);
  }

  Evaluation with(Site site, Form form) {
    Form[] changed = forms.clone();
    changed[site.index()] = form;
    return new Evaluation(device, sine, api, changed, matricesInTurn);
  }

  Evaluation withMatricesInTurn() {
    return new Evaluation(device, sine, api, forms, true);
  }

  boolean roundsTiesToEven() {
    return forms[Site.ROUNDING.index()] == null;
  }

  /** Runs the vertex stages. */
  public Vertices run(Geometry geometry) {
    return new Evaluator(this, null).run(geometry);
  }
}

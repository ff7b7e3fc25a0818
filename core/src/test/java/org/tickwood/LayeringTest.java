package org.tickwood;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Data moves one way: each package may know only those that are listed for it, and the versions.
 */
class LayeringTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.tickwood");

  private static final String BELOW_TICKING =
      "source text model plan node event wiring engine.blackboard engine.formula";
  private static final String BELOW_PORTS =
      BELOW_TICKING + " engine.ticking engine.placement engine.state";

  private static final Map<String, String> MAY_KNOW =
      Map.ofEntries(
          Map.entry("source", ""),
          Map.entry("text", "source"),
          Map.entry("attribute", "source text model tree"),
          Map.entry("version", "source text"),
          Map.entry("script", ""),
          Map.entry("kotlin", ""),
          Map.entry("model", "source"),
          Map.entry("tree", "source text model"),
          Map.entry("xml", "source text model tree attribute"),
          Map.entry("plan", "source text model tree script node attribute kotlin"),
          Map.entry(
              "prove",
              "source text model tree script plan node wiring event engine.formula attribute"),
          Map.entry("analysis", "source text model tree script xml plan prove attribute"),
          Map.entry("check", "source text model tree script node plan prove analysis attribute"),
          Map.entry("optimize", "source text model tree script plan prove analysis xml attribute"),
          Map.entry("node", "model"),
          Map.entry("purity", "source text model node"),
          Map.entry("event", "source text model tree plan"),
          Map.entry("profile", "model plan event"),
          Map.entry("wiring", "model plan node"),
          Map.entry("engine.crowd", ""),
          Map.entry("engine.blackboard", "text plan"),
          Map.entry("engine.formula", "source text script plan wiring engine.blackboard"),
          Map.entry("engine.ticking", BELOW_TICKING),
          Map.entry("engine.state", BELOW_TICKING + " tree engine.ticking"),
          Map.entry("engine.reload", BELOW_TICKING + " tree engine.ticking engine.state"),
          Map.entry("saving", BELOW_TICKING + " kotlin tree engine.ticking engine.state"),
          Map.entry("engine.placement", BELOW_TICKING + " script engine.ticking"),
          Map.entry("engine.port", BELOW_PORTS + " script"),
          Map.entry("engine.aspect", BELOW_PORTS + " engine.port"),
          Map.entry("engine.binding", BELOW_PORTS + " tree attribute engine.port engine.aspect"),
          Map.entry("codegen", BELOW_PORTS + " engine.port"),
          Map.entry("scan", "attribute model node plan wiring kotlin engine.ticking engine.port"),
          Map.entry(
              "registry",
              "source text model tree plan node check purity builtin nav2 game scan engine.binding"),
          Map.entry("builtin", "text model plan node wiring"),
          Map.entry("game", "model node"),
          Map.entry("nav2", "source text model tree node"));

  @Test
  void eachPackageKnowsOnlyThoseBeforeIt() {
    for (JavaClass type : CORE) {
      String own = layerOf(type);
      if (!own.isEmpty()) {
        assertThat(MAY_KNOW).containsKey(own);
        List<String> known =
            type.getDirectDependenciesFromSelf().stream()
                .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                .filter(target -> target.getName().startsWith("org.tickwood."))
                .filter(target -> !(own.equals("scan") && target.isAnnotation()))
                .map(LayeringTest::layerOf)
                .filter(layer -> !layer.equals(own))
                .filter(layer -> !layer.equals("version") || own.equals("source"))
                .distinct()
                .toList();
        assertThat(known)
            .as(type.getName())
            .isSubsetOf(
                Stream.of(MAY_KNOW.get(own).split(" ")).filter(layer -> !layer.isEmpty()).toList());
      }
    }
  }

  @Test
  void librariesStayInThePackagesThatNeedThem() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..saving")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.fasterxml..")
        .check(CORE);
    noClasses()
        .that()
        .resideOutsideOfPackage("..xml..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("eu.maveniverse..")
        .check(CORE);
    noClasses()
        .that()
        .resideOutsideOfPackages("..codegen", "..purity..", "..scan")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.objectweb..")
        .check(CORE);
  }

  /**
   * Empty for the entry points, which may know everything and which nothing may know. Only their
   * annotations are known, to the package that reads them. Four packages keep what they do not
   * export in a package below them, which is of the same layer.
   */
  private static String layerOf(JavaClass type) {
    return type.getPackageName()
        .replaceFirst("org\\.tickwood\\.?", "")
        .replaceFirst("^(event|plan|purity|xml)\\..*", "$1");
  }
}

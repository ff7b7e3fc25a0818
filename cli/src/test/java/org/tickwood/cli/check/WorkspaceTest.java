package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tickwood.cli.Call;

class WorkspaceTest extends Sandbox {
  private static final String BAD_MOVE = "<Move speed='fast'/>";

  @Test
  void aMisspeltNodeIsComparedWithTheModelsOfTheOption() throws IOException {
    Path tree = write("t.xml", root(tree("A", "<Mvoe/>")));

    assertThat(Call.of("check", "--model", write("p.xml", PALETTE), tree).out())
        .contains("did you mean 'Move'?");
  }

  @Test
  void anEditorsPaletteDoesNotEraseTheKindsOfAnotherFile() throws IOException {
    String plain = "<TreeNodesModel><Condition ID='Safe' editable='true'/></TreeNodesModel>";
    Path kinds = write("kinds.xml", plain.replace("editable='true'", "_kind='safety'"));
    Path palette = write("palette.xml", plain);
    String body = tree("A", "<Sequence><Safe/><Work/></Sequence>");
    Path embedding = write("embedding.xml", root(body, plain));
    Path bare = write("bare.xml", root(body));

    assertThat(Call.of("check", "--model", kinds, embedding).out()).contains("safety-not-watched");
    assertThat(Call.of("check", "--model", palette, "--model", kinds, bare).out())
        .contains("safety-not-watched");
    assertThat(Call.of("run", "--model", kinds, embedding).err()).contains("safety-not-watched");
    assertThat(found())
        .contains(
            "bare.xml:2 error safety-not-watched", "embedding.xml:2 error safety-not-watched");
  }

  @Test
  void aPaletteBesideGivesPortsOnlyToAModelThatIsBorrowedToo() throws IOException {
    String portless = "<TreeNodesModel><Action ID='Move'/></TreeNodesModel>";
    write("a_kinds.xml", portless);
    write("palette.xml", PALETTE);
    write("borrows.xml", root(tree("A", BAD_MOVE)));
    write("own.xml", root(tree("B", BAD_MOVE), portless));

    assertThat(found())
        .containsExactly(
            "borrows.xml:2 error bad-literal",
            "own.xml:2 error unknown-port",
            "palette.xml:2 note model-drift");
  }

  @Test
  void jsonNamesAFileAsItWasGiven() throws IOException {
    write("t.xml", root(tree("A", BAD_MOVE), PALETTE));

    assertThat(Call.of("check", "--format", "json", folder + "//t.xml").out())
        .contains("//t.xml\"");
  }

  @Test
  void theExampleWorkspaceIsClean() {
    Call result = Call.of("check", "--quiet", "../examples/workspace");

    assertThat(result.out()).isEmpty();
    assertThat(result.err()).startsWith("Checked 3 files: 0 errors, 0 warnings");
    assertThat(result.exit()).isZero();
  }

  @Test
  void otherXmlAndBuildOutputArePassedOverButABrokenTreeIsNot() throws IOException {
    write("launch.xml", "<launch><include file='x'/><unclosed></launch>");
    write("data.xml", "<root><item/></root>");
    write("install/COLCON_IGNORE", "");
    write("install/copy.xml", root("<BehaviorTree>"));
    write(".git/old.xml", root("<BehaviorTree>"));
    write("src/broken.xml", "<!-- <a> -->" + root("<BehaviorTree>"));

    assertThat(found()).containsExactly("broken.xml:3 error xml-syntax");
  }

  @Test
  void aSiblingsSubtreeIsCheckedOnceWithThePalettesModels() throws IOException {
    write("trees/a.xml", root(tree("A", "<SubTree ID='Shared'/>")));
    write("trees/b.xml", root("<include path='shared.xml'/>", tree("B", "<SubTree ID='Shared'/>")));
    write("trees/shared.xml", root(tree("Shared", BAD_MOVE)));
    write("nodes/palette.xml", root(PALETTE));

    assertThat(found()).containsExactly("shared.xml:2 error bad-literal");
  }

  @Test
  void treesThatNothingCallsAreCheckedToo() throws IOException {
    write(
        "t.xml",
        root(
            tree("A", BAD_MOVE),
            tree("B", "<Move speed='slow'/>"),
            tree("C", "<SubTree ID='D'/>"),
            tree("D", "<SubTree ID='C'/>"),
            PALETTE));

    assertThat(found())
        .containsExactly(
            "t.xml:2 error bad-literal",
            "t.xml:3 error bad-literal",
            "t.xml:5 error recursive-subtree");
  }

  @Test
  void theNearestModelWinsUnlessAProjectLinksAnother() throws IOException {
    String lenient = PALETTE.replace("int", "std::string");
    write("one/models/palette.xml", root(PALETTE));
    write("one/trees/strict.xml", root(tree("A", BAD_MOVE)));
    write("one/trees/linked.xml", root(tree("B", BAD_MOVE)));
    write("two/p.btproj", root("<include path='../one/trees/linked.xml'/>", lenient));
    write("two/trees/lenient.xml", root(tree("C", BAD_MOVE)));

    assertThat(found()).containsExactly("strict.xml:2 error bad-literal");
  }

  @Test
  void aRosPackageIsFoundByItsManifest() throws IOException {
    write("src/folder/package.xml", "<package format='3'><name> dock_bt </name></package>");
    write("src/folder/bt/dock.xml", root(tree("Dock", BAD_MOVE), PALETTE));
    Path main =
        write(
            "src/folder/main/main.xml",
            root(
                "<include ros_pkg='dock_bt' path='bt/dock.xml'/>",
                tree("M", "<SubTree ID='Dock'/>")));

    assertThat(found()).containsExactly("dock.xml:2 error bad-literal");
    assertThat(Call.of("check", main).out()).contains("[bad-literal]").doesNotContain("package");
  }

  @Test
  void whatCannotBeCheckedIsSaidOnceAndHidesNothing() throws IOException {
    String nodes = "<Grip/><Lift/><Grip/><SubTree ID='Gone'/>\n<SubTree ID='Gone'/>";
    write("a.xml", root(tree("A", "<Sequence>" + nodes + "\n<Spin spin_dist='far'/></Sequence>")));
    write("b.xml", root(tree("B", "<Lift/>")));

    assertThat(found())
        .containsExactly(
            "a.xml:2 note unmodelled-node",
            "a.xml:2 error missing-subtree",
            "a.xml:4 error bad-literal");
    assertThat(findings().get(0).get("message").asText()).contains("Grip, Lift");
    assertThat(findings().get(1).get("message").asText()).endsWith("(also at line 3)");
  }

  @Test
  void aMainTreeThatDoesNotExistIsAnError() throws IOException {
    write("t.xml", "<root main_tree_to_execute='B'>" + tree("A", "<AlwaysSuccess/>") + "</root>");

    assertThat(found()).containsExactly("t.xml:1 error main-tree");
  }

  @Test
  void theExitCodeTellsErrorsFromWrongCalls() throws IOException {
    Path misread = write("t.xml", root(tree("A", "<Move speed='2.7'/>"), PALETTE));

    assertThat(Call.of("check", misread).exit()).isEqualTo(1);
    assertThat(Call.of("check", "--compat", misread).exit()).isEqualTo(0);
    assertThat(Call.of("check", folder.resolve("absent.xml")).exit()).isEqualTo(2);
    assertThat(Call.of("check", "--model", folder, misread).exit()).isEqualTo(2);
  }
}

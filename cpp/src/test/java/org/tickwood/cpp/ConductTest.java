package org.tickwood.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.workspace.cpp.CppNode;
import org.tickwood.workspace.cpp.Effect;

class ConductTest {
  private static final String CONDITION =
      """
      int total;
      struct Siren { void sound() { out_->publish(1); } int level() { return level_; } int level_; };
      void bump(int& number) { number++; }
      void bumpCopy(int number) { number++; }
      struct Base : BT::ConditionNode {
        NodeStatus tick() override { return ask(); }
        virtual NodeStatus ask() = 0;
      };
      struct N : Base {
        NodeStatus ask() override {
          %s
        }
        void onMessage(int value) { count_ = value; out_->publish(value); }
        void initialize() { count_ = parameter("count"); }
        void recurse() { recurse(); }
        int count_; bool initialized_; bool done_; Pose pose_; std::vector<int> seen_;
        Publisher out_; Subscription in_; std::shared_ptr<Siren> siren_;
      };
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          output     | setOutput("a", 1);
          blackboard | auto board = config().blackboard; board->set(key(), 1);
          state      | ++count_;
          state      | this->pose_.position.x += 1;
          state      | seen_.push_back(1);
          state      | seen_[0] = 1;
          state      | auto& same = count_; same = same + 1;
          state      | bump(count_);
          state      | total++;
          state      | static int calls = 0; return ++calls > 3;
          state      | if (!done_) { done_ = true; return SUCCESS; }
          state      | int now; getInput("a", now); if (now != count_) count_ = now;
          state      | std::for_each(a, b, [this](int each) { count_ += each; });
          state      | if (count_++ > 3) RCLCPP_INFO(log, "many"); return count_ > 5;
          state      | auto shared = config().blackboard->get<std::shared_ptr<Siren>>("siren"); shared->level_ = 3;
          state      | auto same = siren_; same->level_ = 3;
          publish    | getInput<std::shared_ptr<Siren>>("siren").value()->sound();
          publish    | out_->publish(1);
          publish    | siren_->sound();
          call       | client->async_send_goal(goal);
          block      | std::this_thread::sleep_for(10ms);
          block      | rclcpp::spin_some(node);
          block      | client->wait_for_service(1s);
          """)
  void findsAnEffect(String what, String body) throws IOException {
    assertThat(effects(body)).extracting(effect -> effect.what().toString()).containsExactly(what);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int count_ = 0; count_++;",
        "auto copy = seen_; copy.clear(); bumpCopy(count_);",
        "std::lock_guard<std::mutex> lock(mutex_); return siren_->level() > count_;",
        "RCLCPP_DEBUG(log, \"publish(%d)\", count_); // count_++;",
        "getInput(\"a\", count_); count_ = std::abs(count_);",
        "count_ = getInput<int>(\"a\").value();",
        "if (!initialized_) { initialize(); initialized_ = true; }",
        "if (!in_) in_ = node->create_subscription<Range>(\"a\", 1, [this](int value) { count_ = value; });",
        "static int calls = 0; if (++calls % 10 == 0) { RCLCPP_INFO(log, \"%d\", calls); }",
        "if (now != count_) { RCLCPP_INFO(log, \"changed\"); count_ = now; }",
        "return future.wait_for(std::chrono::seconds(0)) == ready;",
        "auto copy = *siren_; copy.level_ = 3; auto same = siren_; same.reset();",
        "if (!siren_) siren_ = config().blackboard->get<std::shared_ptr<Siren>>(\"siren\");",
        "recurse();"
      })
  void findsNoneInHarmlessCode(String body) throws IOException {
    assertThat(effects(body)).isEmpty();
  }

  @Test
  void anEffectIsMildIfNoLaterTickCanSeeIt() throws IOException {
    assertThat(effects("count_ = 0;\ncount_ += measure();"))
        .extracting(Effect::isMild)
        .containsExactly(true, true);
    assertThat(effects("count_ = count_ + measure();"))
        .extracting(Effect::isMild)
        .containsExactly(false);
  }

  @Test
  void followsHelpersIntoOtherFiles() throws IOException {
    CppNode node =
        new Sources(folder)
            .with("alarm.hpp", "namespace app { void raise(); }")
            .with(
                "alarm.cpp",
                "#include \"alarm.hpp\"\nnamespace app {\nvoid raise() { sleep(1); }\n}")
            .node("#include \"alarm.hpp\"\n" + CONDITION.formatted("app::raise();"));

    assertThat(node.effects())
        .singleElement()
        .matches(effect -> effect.span().toString().endsWith("alarm.cpp:3:16"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"std::bind(&N::ask, this)", "[this](TreeNode&) { return ask(); }"})
  void followsTheFunctionOfASimpleCondition(String function) throws IOException {
    String code =
        """
        struct N : BT::SimpleConditionNode {
          N(const std::string& name) : BT::SimpleConditionNode(name, %s, config) {}
          NodeStatus ask() { setOutput("a", 1); }
        };
        """;

    assertThat(new Sources(folder).node(code.formatted(function)).effects())
        .extracting(Effect::what)
        .containsExactly(Effect.What.OUTPUT);
  }

  private List<Effect> effects(String body) throws IOException {
    return new Sources(folder).node(CONDITION.formatted(body)).effects();
  }
}

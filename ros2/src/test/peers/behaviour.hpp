// What both test peers do, whatever carries their messages. Each prints what it sees, a line an
// event, and leaves the domain when its standard input ends.
//
//   /sample                 one transient-local message with a value in every field
//   /echo_in, /echo_lossy   reliable and best effort; decoded, and encoded again to /echo_out
//   /add                    a service, which ignores a request whose a is -1
//   /count                  an action that counts a step every 10 ms. It rejects a negative number
//                           of steps, and aborts at the end of 13. It takes 300 ms to stop. A goal
//                           of 77 steps waits to be cancelled, refuses as rclpy does, and succeeds.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <map>
#include <thread>
#include <vector>

constexpr int64_t IGNORED_ADDEND = -1;
constexpr int32_t STUBBORN_STEPS = 77;
constexpr int POLL_MS = 2;

using GoalId = std::array<uint8_t, 16>;

inline void say(const char* event) {
  std::puts(event);
  std::fflush(stdout);
}

inline void run_until_input_ends(const std::function<void()>& step) {
  std::atomic<bool> ended{false};
  std::thread watcher([&] {
    while (std::getchar() != EOF) {
    }
    ended = true;
  });
  say("ready");
  while (!ended) step();
  watcher.join();
}

// Follows rcl_action: a goal is unknown until it is accepted, and a result waits for its end.
class CountServer {
 public:
  using Clock = std::chrono::steady_clock;
  using Accept = std::function<void(bool accepted)>;
  using Finish = std::function<void(int8_t status, int32_t reached)>;
  using Feedback = std::function<void(const GoalId&, int32_t count)>;
  enum : int8_t { UNKNOWN = 0, EXECUTING = 2, CANCELING, SUCCEEDED, CANCELED, ABORTED };
  enum : int8_t { CANCEL_ACCEPTED = 0, CANCEL_UNKNOWN_GOAL = 2, CANCEL_TERMINATED = 3 };

  void offer(const GoalId& id, int32_t steps, int32_t delay_ms, bool quiet, Accept accept) {
    say("offered");
    auto due = Clock::now() + std::chrono::milliseconds(delay_ms);
    goals_[id] = Goal{steps, quiet, due, accept, {}, UNKNOWN, 0};
  }

  struct CancelReply {
    int8_t code;
    bool lists_the_goal;
  };

  CancelReply cancel(const GoalId& id) {
    Goal* goal = known(id);
    if (!goal) return {CANCEL_UNKNOWN_GOAL, false};
    if (goal->status != EXECUTING) return {CANCEL_TERMINATED, false};
    if (goal->steps == STUBBORN_STEPS) {
      goal->steps = 0;
      return {CANCEL_ACCEPTED, false};
    }
    goal->status = CANCELING;
    goal->due = Clock::now() + std::chrono::milliseconds(300);
    return {CANCEL_ACCEPTED, true};
  }

  void await_result(const GoalId& id, Finish finish) {
    if (Goal* goal = known(id)) {
      goal->waiting.push_back(finish);
    } else {
      finish(UNKNOWN, 0);
    }
  }

  void advance(const Feedback& feedback) {
    for (auto& [id, goal] : goals_) {
      if (Clock::now() >= goal.due) step(id, goal, feedback);
      if (goal.status >= SUCCEEDED) {
        for (auto& finish : goal.waiting) finish(goal.status, goal.count);
        goal.waiting.clear();
      }
    }
  }

 private:
  struct Goal {
    int32_t steps;
    bool quiet;
    Clock::time_point due;
    Accept accept;
    std::vector<Finish> waiting;
    int8_t status;
    int32_t count;
  };

  Goal* known(const GoalId& id) {
    auto found = goals_.find(id);
    return found == goals_.end() || found->second.status == UNKNOWN ? nullptr : &found->second;
  }

  static void step(const GoalId& id, Goal& goal, const Feedback& feedback) {
    goal.due = Clock::now() + std::chrono::milliseconds(10);
    if (goal.accept) {
      goal.status = goal.steps < 0 ? UNKNOWN : EXECUTING;
      goal.accept(goal.steps >= 0);
      goal.accept = nullptr;
      say(goal.steps < 0 ? "rejected" : "accepted");
    } else if (goal.status == CANCELING) {
      goal.status = CANCELED;
      say("canceled");
    } else if (goal.status == EXECUTING && goal.count == goal.steps) {
      goal.status = goal.steps == 13 ? ABORTED : SUCCEEDED;
    } else if (goal.status == EXECUTING && goal.steps != STUBBORN_STEPS) {
      goal.count++;
      if (!goal.quiet) feedback(id, goal.count);
    }
  }

  std::map<GoalId, Goal> goals_;
};

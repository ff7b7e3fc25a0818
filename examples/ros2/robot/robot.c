// A simulated robot on Cyclone DDS, which looks like a ROS 2 node from outside.
//
// It drives to the goals of /navigate_to_pose. On its way to the third, the battery drops. It exits
// with 0 only if that goal is then cancelled within one tick, no other comes while it slows down,
// and it is driven to the dock at (0, 0) and told to /dock there.
#include "robot.h"

#include <dds/dds.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAV(name) nav2_msgs_action_dds__NavigateToPose_##name
#define CANCEL(name) action_msgs_srv_dds__CancelGoal_##name
#define TRIGGER(name) std_srvs_srv_dds__Trigger_##name
#define ACTION(kind, name) kind "/navigate_to_pose/_action/" name

enum { MOST_GOALS = 16, GOAL_WITH_THE_DROP = 2, STEP_MS = 50, STOP_MS = 300, PATIENCE_S = 60 };
enum { UNKNOWN = 0, EXECUTING = 2, CANCELING = 3, SUCCEEDED = 4, CANCELED = 5 };
enum { CANCEL_ACCEPTED = 0, CANCEL_UNKNOWN_GOAL = 2, CANCEL_TERMINATED = 3 };
static const double METRES_PER_STEP = 0.1;

typedef struct {
  uint8_t id[16];
  double x, y;
  int8_t status;
  bool awaited;
  Call awaited_by;
} Goal;

static enum { PATROLLING, BATTERY_LOW, GOAL_CANCELLED, DOCKED } stage = PATROLLING;
static Goal goals[MOST_GOALS];
static int goal_count;
static double x, y, tick_ms;
static dds_time_t started, dropped_at, stops_at;
static dds_entity_t participant, waitset, battery_out, feedback_out, goal_out, result_out,
    cancel_out, dock_out;

#define SAY(...) (printf("robot:  " __VA_ARGS__), puts(""), fflush(stdout))
#define FAIL(...) (SAY("FAILED: " __VA_ARGS__), exit(1))

static Goal *find(const uint8_t *id) {
  for (int i = 0; i < goal_count; i++)
    if (memcmp(goals[i].id, id, sizeof goals[i].id) == 0) return &goals[i];
  return NULL;
}

static void send_result(Call call, int8_t status) {
  dds_write(result_out, &(NAV(GetResult_Response_)){call, status, 0});
}

static void finish(Goal *goal, int8_t status) {
  goal->status = status;
  if (goal->awaited) send_result(goal->awaited_by, status);
}

static void on_goal(void *sample) {
  NAV(SendGoal_Request_) *request = sample;
  if (goal_count == MOST_GOALS) FAIL("too many goals");
  if (goal_count > 0 && goals[goal_count - 1].status < SUCCEEDED)
    FAIL("a goal came before the last one had ended");
  if (strcmp(request->pose.header.frame_id, "map") != 0 || request->pose.qw != 1)
    FAIL("the goal's frame or orientation is wrong");
  Goal *goal = &goals[goal_count++];
  *goal = (Goal){.x = request->pose.x, .y = request->pose.y, .status = EXECUTING};
  memcpy(goal->id, request->id, sizeof goal->id);
  dds_write(goal_out, &(NAV(SendGoal_Response_)){.call = request->call, .accepted = true});
  SAY("driving to (%g, %g)", goal->x, goal->y);
}

static void on_result_request(void *sample) {
  NAV(GetResult_Request_) *request = sample;
  Goal *goal = find(request->id);
  if (goal && goal->status < SUCCEEDED) {
    goal->awaited = true;
    goal->awaited_by = request->call;
  } else {
    send_result(request->call, goal ? goal->status : UNKNOWN);
  }
}

static void on_cancel(void *sample) {
  CANCEL(Request_) *request = sample;
  Goal *goal = find(request->goal.id);
  CANCEL(Response_) response = {request->call, goal ? CANCEL_TERMINATED : CANCEL_UNKNOWN_GOAL, {0}};
  if (goal && goal->status == EXECUTING) {
    double delay_ms = (double)(dds_time() - dropped_at) / DDS_MSECS(1);
    if (stage != BATTERY_LOW || goal != &goals[GOAL_WITH_THE_DROP]) FAIL("a needless cancellation");
    if (delay_ms > tick_ms) FAIL("the goal was cancelled only after %.1f ms", delay_ms);
    SAY("goal cancelled %.1f ms after the drop; a tick is %g ms", delay_ms, tick_ms);
    stage = GOAL_CANCELLED;
    response.return_code = CANCEL_ACCEPTED;
    response.goals_canceling = (dds_sequence_GoalInfo){1, 1, &request->goal, false};
    goal->status = CANCELING;
    stops_at = dds_time() + DDS_MSECS(STOP_MS);
  }
  dds_write(cancel_out, &response);
}

static void on_dock(void *sample) {
  TRIGGER(Request_) *request = sample;
  if (stage != GOAL_CANCELLED || x != 0 || y != 0) FAIL("told to dock at the wrong time or place");
  dds_write(dock_out, &(TRIGGER(Response_)){request->call, true, "charging"});
  stage = DOCKED;
}

static void on_status(void *sample) {
  SAY("heard \"%s\"", ((std_msgs_msg_dds__String_ *)sample)->data);
}

static void drive(Goal *goal) {
  double left = hypot(goal->x - x, goal->y - y);
  if (left <= METRES_PER_STEP) {
    x = goal->x;
    y = goal->y;
    finish(goal, SUCCEEDED);
    return;
  }
  x += (goal->x - x) * METRES_PER_STEP / left;
  y += (goal->y - y) * METRES_PER_STEP / left;
  NAV(FeedbackMessage_)
  feedback = {.current_pose = {.header.frame_id = "map", x, y, .qw = 1},
              .distance_remaining = (float)left};
  memcpy(feedback.id, goal->id, sizeof goal->id);
  dds_write(feedback_out, &feedback);
  if (stage == PATROLLING && goal == &goals[GOAL_WITH_THE_DROP] && left < 1) {
    SAY("the battery drops to 12%% at (%.1f, %.1f)", x, y);
    stage = BATTERY_LOW;
    dropped_at = dds_time();
  }
}

static void step(void) {
  Goal *goal = goal_count > 0 ? &goals[goal_count - 1] : NULL;
  if (goal && goal->status == EXECUTING) drive(goal);
  if (goal && goal->status == CANCELING && dds_time() >= stops_at) {
    SAY("came to rest");
    finish(goal, CANCELED);
  }
  dds_write(battery_out,
            &(sensor_msgs_msg_dds__BatteryState_){.header.frame_id = "base_link",
                                                  .voltage = 24,
                                                  .present = true,
                                                  .percentage = stage == PATROLLING ? 0.8f : 0.12f,
                                                  .location = "",
                                                  .serial_number = "SIM-1"});
  if (dds_time() - started > DDS_SECS(PATIENCE_S)) FAIL("not docked after %d s", PATIENCE_S);
}

static dds_entity_t endpoint(bool writes, const char *name, const dds_topic_descriptor_t *type) {
  dds_qos_t *qos = dds_create_qos();
  dds_qset_reliability(qos, DDS_RELIABILITY_RELIABLE, DDS_SECS(1));
  dds_qset_history(qos, DDS_HISTORY_KEEP_LAST, 10);
  dds_entity_t topic = dds_create_topic(participant, type, name, NULL, NULL);
  dds_entity_t entity =
      (writes ? dds_create_writer : dds_create_reader)(participant, topic, qos, NULL);
  dds_delete_qos(qos);
  if (entity < 0) FAIL("%s: %s", name, dds_strretcode(entity));
  if (!writes) dds_waitset_attach(waitset, dds_create_readcondition(entity, DDS_ANY_STATE), 0);
  return entity;
}

static void take_all(dds_entity_t reader, void (*handle)(void *)) {
  dds_sample_info_t info;
  for (void *sample = NULL; dds_take(reader, &sample, &info, 1, 1) > 0; sample = NULL) {
    if (info.valid_data) handle(sample);
    dds_return_loan(reader, &sample, 1);
  }
}

int main(int argc, char **argv) {
  if (argc != 2) FAIL("usage: robot TICK_MS");
  tick_ms = atof(argv[1]);
  participant = dds_create_participant(DDS_DOMAIN_DEFAULT, NULL, NULL);
  waitset = dds_create_waitset(participant);
  battery_out = endpoint(true, "rt/battery_state", &sensor_msgs_msg_dds__BatteryState__desc);
  feedback_out = endpoint(true, ACTION("rt", "feedback"), &NAV(FeedbackMessage__desc));
  goal_out = endpoint(true, ACTION("rr", "send_goalReply"), &NAV(SendGoal_Response__desc));
  result_out = endpoint(true, ACTION("rr", "get_resultReply"), &NAV(GetResult_Response__desc));
  cancel_out = endpoint(true, ACTION("rr", "cancel_goalReply"), &CANCEL(Response__desc));
  dock_out = endpoint(true, "rr/dockReply", &TRIGGER(Response__desc));
  struct {
    dds_entity_t reader;
    void (*handle)(void *);
  } inputs[] = {
      {endpoint(false, ACTION("rq", "cancel_goalRequest"), &CANCEL(Request__desc)), on_cancel},
      {endpoint(false, "rt/patrol/status", &std_msgs_msg_dds__String__desc), on_status},
      {endpoint(false, ACTION("rq", "send_goalRequest"), &NAV(SendGoal_Request__desc)), on_goal},
      {endpoint(false, ACTION("rq", "get_resultRequest"), &NAV(GetResult_Request__desc)),
       on_result_request},
      {endpoint(false, "rq/dockRequest", &TRIGGER(Request__desc)), on_dock}};

  SAY("serving /navigate_to_pose as Nav2 does in ROS 2 Humble");
  dds_time_t next_step = started = dds_time();
  while (stage != DOCKED) {
    dds_waitset_wait_until(waitset, NULL, 0, next_step);
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
      take_all(inputs[i].reader, inputs[i].handle);
    if (dds_time() >= next_step) {
      step();
      next_step = dds_time() + DDS_MSECS(STEP_MS);
    }
  }
  SAY("docked: battery drop, cancellation and docking came in that order");
  dds_wait_for_acks(dock_out, DDS_SECS(2));
  dds_delete(participant);
  return 0;
}

// The test peer on Cyclone DDS, whose own serializer reads and writes every message.
#include <dds/dds.h>

#include <algorithm>
#include <string>

#include "behaviour.hpp"
#include "peer.h"

#define MSG(name) peer_msgs_msg_dds__##name
#define SRV(name) peer_msgs_srv_dds__##name
#define ACTION(name) peer_msgs_action_dds__Count_##name
#define CANCEL(name) action_msgs_srv_dds__##name

static dds_entity_t participant, waitset;

static dds_entity_t endpoint(decltype(dds_create_reader) create, const std::string& name,
                             const dds_topic_descriptor_t& type, bool reliable, bool latched) {
  dds_qos_t* qos = dds_create_qos();
  dds_qset_reliability(qos, reliable ? DDS_RELIABILITY_RELIABLE : DDS_RELIABILITY_BEST_EFFORT,
                       DDS_SECS(1));
  dds_qset_history(qos, DDS_HISTORY_KEEP_LAST, 256);
  dds_qset_durability(qos, latched ? DDS_DURABILITY_TRANSIENT_LOCAL : DDS_DURABILITY_VOLATILE);
  dds_entity_t topic = dds_create_topic(participant, &type, name.c_str(), nullptr, nullptr);
  dds_entity_t entity = create(participant, topic, qos, nullptr);
  dds_delete_qos(qos);
  if (entity < 0) DDS_FATAL("%s: %s\n", name.c_str(), dds_strretcode(entity));
  return entity;
}

static dds_entity_t writer(const std::string& name, const dds_topic_descriptor_t& type,
                           bool latched = false) {
  return endpoint(dds_create_writer, name, type, true, latched);
}

static dds_entity_t reader(const std::string& name, const dds_topic_descriptor_t& type,
                           bool reliable = true) {
  dds_entity_t entity = endpoint(dds_create_reader, name, type, reliable, false);
  dds_waitset_attach(waitset, dds_create_readcondition(entity, DDS_ANY_STATE), 0);
  return entity;
}

template <class T, class Handler>
static void take(dds_entity_t from, Handler handle) {
  dds_sample_info_t info;
  for (void* sample = nullptr; dds_take(from, &sample, &info, 1, 1) > 0; sample = nullptr) {
    if (info.valid_data) handle(*static_cast<T*>(sample));
    dds_return_loan(from, &sample, 1);
  }
}

template <class T>
static void send(dds_entity_t to, const T& message) {
  dds_write(to, &message);
}

static GoalId id_of(const uint8_t (&bytes)[16]) {
  GoalId id;
  std::copy(bytes, bytes + 16, id.begin());
  return id;
}

static void publish_sample(dds_entity_t to) {
  char text[] = "Grüße, 世界 🤖", empty[] = "", name[] = "ab";
  char* names[] = {empty, name};
  bool flags[] = {true, false, true};
  MSG(Inner_) inners[] = {{1, 0.5}, {255, -0.25}};
  uint8_t blob[] = {0, 128, 255};
  send(to, MSG(Everything_){true,
                            -8,
                            65535,
                            1.5e300,
                            200,
                            -16,
                            -32,
                            text,
                            4000000000u,
                            -64,
                            UINT64_MAX,
                            2.5f,
                            {0, 0, nullptr, false},
                            {3, 3, flags, false},
                            {1, -2, 3},
                            {2, 2, names, false},
                            {2, 2, inners, false},
                            {7, 7.0},
                            {3, 3, blob, false}});
}

// rmw_cyclonedds pairs a client's two endpoints by this text.
static void say_user_data(dds_builtintopic_endpoint_t* peer) {
  void* text = nullptr;
  size_t size;
  if (peer && dds_qget_userdata(peer->qos, &text, &size) && text) say(static_cast<char*>(text));
  dds_free(text);
  if (peer) dds_builtintopic_free_endpoint(peer);
}

static void say_client(dds_entity_t requests, dds_entity_t replies) {
  dds_instance_handle_t peer;
  if (dds_get_matched_publications(requests, &peer, 1) > 0)
    say_user_data(dds_get_matched_publication_data(requests, peer));
  if (dds_get_matched_subscriptions(replies, &peer, 1) > 0)
    say_user_data(dds_get_matched_subscription_data(replies, peer));
}

int main() {
  participant = dds_create_participant(DDS_DOMAIN_DEFAULT, nullptr, nullptr);
  waitset = dds_create_waitset(participant);
  publish_sample(writer("rt/sample", MSG(Everything__desc), true));
  auto echo_out = writer("rt/echo_out", MSG(Everything__desc));
  auto echo_in = reader("rt/echo_in", MSG(Everything__desc));
  auto echo_lossy = reader("rt/echo_lossy", MSG(Everything__desc), false);
  auto add_in = reader("rq/addRequest", SRV(Add_Request__desc));
  auto add_out = writer("rr/addReply", SRV(Add_Response__desc));
  auto goal_in = reader("rq/count/_action/send_goalRequest", ACTION(SendGoal_Request__desc));
  auto goal_out = writer("rr/count/_action/send_goalReply", ACTION(SendGoal_Response__desc));
  auto result_in = reader("rq/count/_action/get_resultRequest", ACTION(GetResult_Request__desc));
  auto result_out = writer("rr/count/_action/get_resultReply", ACTION(GetResult_Response__desc));
  auto cancel_in = reader("rq/count/_action/cancel_goalRequest", CANCEL(CancelGoal_Request__desc));
  auto cancel_out = writer("rr/count/_action/cancel_goalReply", CANCEL(CancelGoal_Response__desc));
  auto feedback = writer("rt/count/_action/feedback", ACTION(FeedbackMessage__desc));
  CountServer server;

  run_until_input_ends([&] {
    dds_waitset_wait(waitset, nullptr, 0, DDS_MSECS(POLL_MS));
    for (auto from : {echo_in, echo_lossy})
      take<MSG(Everything_)>(from, [&](auto& message) { send(echo_out, message); });
    take<SRV(Add_Request_)>(add_in, [&](auto& r) {
      if (r.a == IGNORED_ADDEND) {
        say_client(add_in, add_out);
        say("ignored");
      } else {
        send(add_out, SRV(Add_Response_){r.client, r.number, r.a + r.b});
      }
    });
    take<ACTION(SendGoal_Request_)>(goal_in, [&](auto& r) {
      server.offer(id_of(r.id), r.steps, r.accept_delay_ms, r.quiet, [=](bool accepted) {
        send(goal_out, ACTION(SendGoal_Response_){r.client, r.number, accepted, 1, 2});
      });
    });
    take<ACTION(GetResult_Request_)>(result_in, [&](auto& r) {
      server.await_result(id_of(r.id), [=](int8_t status, int32_t reached) {
        send(result_out, ACTION(GetResult_Response_){r.client, r.number, status, reached});
      });
    });
    take<CANCEL(CancelGoal_Request_)>(cancel_in, [&](auto& r) {
      auto [code, lists_the_goal] = server.cancel(id_of(r.goal.id));
      uint32_t count = lists_the_goal;
      send(cancel_out,
           CANCEL(CancelGoal_Response_){r.client, r.number, code, {count, count, &r.goal, false}});
    });
    server.advance([&](const GoalId& id, int32_t count) {
      ACTION(FeedbackMessage_) message{{}, count};
      std::copy(id.begin(), id.end(), message.id);
      send(feedback, message);
    });
  });
  dds_delete(participant);
}

// The test peer on Fast DDS. As in rmw_fastrtps, Fast CDR reads and writes every field, and a reply
// names its request in the related sample identity.
#include <fastcdr/Cdr.h>

#include <cstring>
#include <fastdds/dds/core/condition/WaitSet.hpp>
#include <fastdds/dds/domain/DomainParticipant.hpp>
#include <fastdds/dds/domain/DomainParticipantFactory.hpp>
#include <fastdds/dds/publisher/DataWriter.hpp>
#include <fastdds/dds/publisher/Publisher.hpp>
#include <fastdds/dds/subscriber/DataReader.hpp>
#include <fastdds/dds/subscriber/Subscriber.hpp>
#include <fastdds/rtps/transport/UDPv4TransportDescriptor.h>
#include <string>

#include "behaviour.hpp"

using namespace eprosima::fastdds::dds;
using eprosima::fastcdr::Cdr;
using eprosima::fastcdr::FastBuffer;
namespace rtps = eprosima::fastrtps::rtps;
using Bytes = std::vector<char>;

#define FIELDS(...)                                               \
  void serialize(Cdr& cdr) const { write_all(cdr, __VA_ARGS__); } \
  void deserialize(Cdr& cdr) { read_all(cdr, __VA_ARGS__); }

template <class... T>
void write_all(Cdr& cdr, const T&... fields) {
  (cdr << ... << fields);
}
template <class... T>
void read_all(Cdr& cdr, T&... fields) {
  (cdr >> ... >> fields);
}

struct Inner {
  uint8_t tag;
  double value;
  FIELDS(tag, value)
};
struct Everything {
  bool flag;
  int8_t i8;
  uint16_t u16;
  double f64;
  uint8_t u8;
  int16_t i16;
  int32_t i32;
  std::string text;
  uint32_t u32;
  int64_t i64;
  uint64_t u64;
  float f32;
  std::vector<double> doubles;
  std::vector<bool> flags;
  std::array<int16_t, 3> triple;
  std::vector<std::string> names;
  std::vector<Inner> inners;
  Inner inner;
  std::vector<uint8_t> blob;
  FIELDS(flag, i8, u16, f64, u8, i16, i32, text, u32, i64, u64, f32, doubles, flags, triple, names,
         inners, inner, blob)
};
struct Addends {
  int64_t a, b;
  FIELDS(a, b)
};
struct Offer {
  GoalId id;
  int32_t steps, delay_ms;
  bool quiet;
  FIELDS(id, steps, delay_ms, quiet)
};
struct GoalInfo {
  GoalId id;
  int32_t sec;
  uint32_t nanosec;
  FIELDS(id, sec, nanosec)
};

// Carries what Fast CDR has encoded, under any type name.
struct Encoded : TopicDataType {
  explicit Encoded(const std::string& name) {
    setName(name.c_str());
    m_typeSize = 256;
    auto_fill_type_object(false);
    auto_fill_type_information(false);
  }
  static Bytes& of(void* data) { return *static_cast<Bytes*>(data); }
  bool serialize(void* data, rtps::SerializedPayload_t* payload) override {
    payload->length = of(data).size();
    std::memcpy(payload->data, of(data).data(), payload->length);
    return true;
  }
  bool deserialize(rtps::SerializedPayload_t* payload, void* data) override {
    of(data).assign(payload->data, payload->data + payload->length);
    return true;
  }
  std::function<uint32_t()> getSerializedSizeProvider(void* data) override {
    return [data] { return of(data).size(); };
  }
  void* createData() override { return new Bytes; }
  void deleteData(void* data) override { delete &of(data); }
  bool getKey(void*, rtps::InstanceHandle_t*, bool) override { return false; }
};

static DomainParticipant* participant;
static WaitSet waitset;

static Topic* topic(const std::string& name, const std::string& type) {
  if (participant->find_type(type).empty())
    TypeSupport(new Encoded(type)).register_type(participant);
  return participant->create_topic(name, type, TOPIC_QOS_DEFAULT);
}

template <class Qos>
static Qos qos_for(bool reliable, bool latched) {
  Qos qos;
  qos.reliability().kind = reliable ? RELIABLE_RELIABILITY_QOS : BEST_EFFORT_RELIABILITY_QOS;
  qos.durability().kind = latched ? TRANSIENT_LOCAL_DURABILITY_QOS : VOLATILE_DURABILITY_QOS;
  qos.history().depth = 256;
  qos.endpoint().history_memory_policy = rtps::PREALLOCATED_WITH_REALLOC_MEMORY_MODE;
  qos.data_sharing().off();
  return qos;
}

static DataWriter* writer(const std::string& name, const std::string& type, bool latched = false) {
  auto qos = qos_for<DataWriterQos>(true, latched);
  qos.reliable_writer_qos().times.heartbeatPeriod = {0, 50000000};
  return participant->create_publisher(PUBLISHER_QOS_DEFAULT)
      ->create_datawriter(topic(name, type), qos);
}

static DataReader* reader(const std::string& name, const std::string& type, bool reliable = true) {
  DataReader* entity =
      participant->create_subscriber(SUBSCRIBER_QOS_DEFAULT)
          ->create_datareader(topic(name, type), qos_for<DataReaderQos>(reliable, false));
  entity->get_statuscondition().set_enabled_statuses(StatusMask::data_available());
  waitset.attach_condition(entity->get_statuscondition());
  return entity;
}

// The handler also gets the parameters with which to answer.
template <class T, class Handler>
static void take(DataReader* from, Handler handle) {
  Bytes bytes;
  SampleInfo info;
  while (from->take_next_sample(&bytes, &info) == ReturnCode_t::RETCODE_OK) {
    if (!info.valid_data) continue;
    FastBuffer buffer(bytes.data(), bytes.size());
    Cdr cdr(buffer, Cdr::DEFAULT_ENDIAN, Cdr::DDS_CDR);
    T message;
    cdr.read_encapsulation() >> message;
    rtps::WriteParams answer;
    answer.related_sample_identity(info.sample_identity);
    if (info.related_sample_identity.writer_guid() != rtps::GUID_t::unknown())
      answer.related_sample_identity().writer_guid(info.related_sample_identity.writer_guid());
    handle(message, answer);
  }
}

template <class... T>
static void send(DataWriter* to, rtps::WriteParams params, const T&... fields) {
  Bytes bytes(1 << 20);  // Zeroed, since Fast CDR skips over padding.
  FastBuffer buffer(bytes.data(), bytes.size());
  Cdr cdr(buffer, Cdr::DEFAULT_ENDIAN, Cdr::DDS_CDR);
  write_all(cdr.serialize_encapsulation(), fields...);
  bytes.resize(cdr.getSerializedDataLength());
  to->write(&bytes, params);
}

static DomainParticipant* join(uint32_t domain) {
  auto udp = std::make_shared<eprosima::fastdds::rtps::UDPv4TransportDescriptor>();
  udp->interfaceWhiteList.push_back("127.0.0.1");
  udp->receiveBufferSize = 4 << 20;
  DomainParticipantQos qos;
  qos.transport().use_builtin_transports = false;
  qos.transport().user_transports.push_back(udp);
  return DomainParticipantFactory::get_instance()->create_participant(domain, qos);
}

int main() {
  participant = join(std::stoul(std::getenv("ROS_DOMAIN_ID")));
  const std::string everything = "peer_msgs::msg::dds_::Everything_";
  const std::string count = "peer_msgs::action::dds_::Count_";
  const std::string cancel = "action_msgs::srv::dds_::CancelGoal_";
  send(writer("rt/sample", everything, true), {},
       Everything{true,
                  -8,
                  65535,
                  1.5e300,
                  200,
                  -16,
                  -32,
                  "Grüße, 世界 🤖",
                  4000000000u,
                  -64,
                  UINT64_MAX,
                  2.5f,
                  {},
                  {true, false, true},
                  {1, -2, 3},
                  {"", "ab"},
                  {{1, 0.5}, {255, -0.25}},
                  {7, 7.0},
                  {0, 128, 255}});
  auto echo_out = writer("rt/echo_out", everything);
  auto echo_in = reader("rt/echo_in", everything);
  auto echo_lossy = reader("rt/echo_lossy", everything, false);
  auto add_in = reader("rq/addRequest", "peer_msgs::srv::dds_::Add_Request_");
  auto add_out = writer("rr/addReply", "peer_msgs::srv::dds_::Add_Response_");
  auto goal_in = reader("rq/count/_action/send_goalRequest", count + "SendGoal_Request_");
  auto goal_out = writer("rr/count/_action/send_goalReply", count + "SendGoal_Response_");
  auto result_in = reader("rq/count/_action/get_resultRequest", count + "GetResult_Request_");
  auto result_out = writer("rr/count/_action/get_resultReply", count + "GetResult_Response_");
  auto cancel_in = reader("rq/count/_action/cancel_goalRequest", cancel + "Request_");
  auto cancel_out = writer("rr/count/_action/cancel_goalReply", cancel + "Response_");
  auto feedback = writer("rt/count/_action/feedback", count + "FeedbackMessage_");
  CountServer server;

  run_until_input_ends([&] {
    ConditionSeq active;
    waitset.wait(active, {0, POLL_MS * 1000000});
    for (auto from : {echo_in, echo_lossy})
      take<Everything>(from, [&](auto& message, auto) { send(echo_out, {}, message); });
    take<Addends>(add_in, [&](auto& r, auto answer) {
      r.a == IGNORED_ADDEND ? say("ignored") : send(add_out, answer, r.a + r.b);
    });
    take<Offer>(goal_in, [&](auto& r, auto answer) {
      server.offer(r.id, r.steps, r.delay_ms, r.quiet,
                   [=](bool accepted) { send(goal_out, answer, accepted, 1, 2u); });
    });
    take<GoalId>(result_in, [&](auto& id, auto answer) {
      server.await_result(id,
                          [=](int8_t status, int32_t at) { send(result_out, answer, status, at); });
    });
    take<GoalInfo>(cancel_in, [&](auto& goal, auto answer) {
      auto [code, lists_the_goal] = server.cancel(goal.id);
      send(cancel_out, answer, code, std::vector<GoalInfo>(lists_the_goal, goal));
    });
    server.advance([&](const GoalId& id, int32_t at) { send(feedback, {}, id, at); });
  });
  participant->delete_contained_entities();
  DomainParticipantFactory::get_instance()->delete_participant(participant);
}

# The defaults are the values of the peers' sample, but for the nested list.
bool flag True
int8 i8 -8
uint16 u16 0xffff
float64 f64 1.5e300
byte u8 200
int16 i16 -16
int32 i32 -32
string<=64 text "Grüße, 世界 🤖"
uint32 u32 4000000000
int64 i64 -64
uint64 u64 18446744073709551615
float32 f32 2.5
float64[] doubles
bool[<=3] flags [true, false, 1]
int16[3] triple [1, -2, 3]
string[] names ["", 'ab']
Inner[] inners
peer_msgs/Inner inner
uint8[] blob [0, 128, 255]

uint8 tag 7
float64 value 7

package boardfile_test

import (
	"fmt"
	"strings"

	"github.com/puzzled/puzzled/internal/boardfile"
)

func ExampleScenario() {
	const file = "\ufeffversion 1\r\n" +
		"0\tmaps/arena.map\t9\t5\t8\t1\t0\t4\t9.2\r\n\r\n" +
		"1 old town.map 9 5 1 2 3 4\r\n" +
		"1,arena.map,9,5,1,5,3,4,2.8\r\n" +
		"1 arena.map 9 5 1 2 x 4 2.8\r\n" +
		"1 arena.map 9 5\r\n"
	for query, err := range boardfile.Scenario(strings.NewReader(file)) {
		if err != nil {
			panic(err)
		}
		if query.Fault != nil {
			fmt.Println(query.Fault)
		} else {
			fmt.Println(query.Start, query.Goal)
		}
	}
	// Output:
	// (1, 8) (4, 0)
	// (2, 1) (4, 3)
	// line 5, column 1: an end is off the map, which this line says is 9 wide and 5 high
	// line 6, column 21: "x" is not a whole number
	// line 7, column 1: a query is: bucket, map, width, height, start x, start y, goal x, goal y, length
}

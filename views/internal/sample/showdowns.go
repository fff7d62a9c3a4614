package sample

// Showdowns are a name and a line for question.ReadLine, for each kind of ruling.
var Showdowns = [][2]string{
	{"Wilds and a choice of pools", `{"game":"iron-cross","pot":395,"board":"Ks 2d Qs 7h 9c","players":[
			{"name":"Ann","down":"9d Ts 4c 4d"},{"name":"Bob","down":"As Ad 3c 5d"},{"name":"Zoë","down":"Kd Kh 8c 6d"}]}`},
	{"All three twists, high and low", `{"game":"seven-card-stud","options":{"goal":"high-low"},"pot":1005,
			"twists":["st-valentines","running-wild","elevens-wild"],"players":[
			{"name":"Ann","down":"5c 6d Ks","up":"Kd Qh 8s 9s"},{"name":"Bob","down":"As 3d 7c","up":"Jh 4s Td 2h"}]}`},
	{"Declarations", `{"game":"seven-twenty-seven","options":{"both-ties":"lose"},"pot":405,"players":[
			{"name":"Ann","down":"As Ad 5c","declare":"both"},{"name":"Bob","down":"3s 4d","declare":"low"},
			{"name":"Zoë","down":"Ts Td 5h","declare":"high"}]}`},
	{"The board wins a share", `{"game":"triplets","options":{"long":"on"},"pot":600,"board":"Ac Kd Qh Js Tc 9d 8h 8s 2c",
			"players":[{"name":"Ann","down":"Jd Th 5s"},{"name":"Bob","down":"3d 4h 6s"}]}`},
	{"A dead hand", `{"game":"royal-scandal","pot":300,"players":[
			{"name":"Ann","down":"2c 3d 5h","up":"7s 9c Jd Qc"},{"name":"Bob","down":"Kh Qs Ah","up":"Ad Ac 4d 4h"}]}`},
	{"A claim", `{"game":"bullshit","claim":"three-of-a-kind J","players":[{"down":"5c 6d Kh 7s 8c 2h 9d Kc 2s Ad"}]}`},
}

package table_test
import ("testing";"strings";"fmt";"houserules/domain/role";"houserules/http/internal/browsertest";"houserules/http/internal/webtest")
func TestZZ(t *testing.T) {
	site := webtest.Start(t)
	d := browsertest.Open(t, site, role.Host, browsertest.Landscape)
	for _, path := range site.Pair(role.Host).Get("/gallery").OK().Attributes("a", "href") {
		if !strings.HasPrefix(path, "/gallery/the-table/") && !strings.Contains(path,"replay") { continue }
		if d.Go(path); len(d.Texts(".table-felt")) == 0 { continue }
		for _, size := range append(browsertest.Sizes, browsertest.Size{1024,768}, browsertest.Size{768,1024}, browsertest.Size{1024,690}) {
			d.Resize(size)
			browsertest.Eval[bool](d,`new Promise(r=>requestAnimationFrame(()=>setTimeout(()=>r(true))))`); if size.Width==1024 || size.Width==768 {d.Shot(path[9:])}; fmt.Println(path[9:], size, browsertest.Eval[string](d, `(()=>{const f=document.querySelector(".table-felt"), w=s=>[...new Set([...f.querySelectorAll(s)].map(e=>Math.round(e.offsetWidth)))].sort().join(",");return "h="+f.offsetHeight+" cards="+w(".table-cards .card")+" board="+w(".table-board .card")+(document.querySelector(".table")?" "+JSON.stringify(`+misfits+`):"")})()`))
		}
	}
}

/** Every rule is scoped to `.wallchart`, so that a report can be embedded in another page. */
export const STYLES = `
.wallchart{font:15px/1.35 system-ui,sans-serif;color:#1a1a1a;background:#fff;margin:0 0 2em}
.wallchart h1{font-size:1.4em;margin:0}
.wallchart p{margin:.2em 0;color:#555}
.wallchart h1,.wallchart p{overflow-wrap:anywhere}
.wallchart .event{font-weight:600;color:inherit}
.wallchart .note{font-size:.87em}
.wallchart .scroll{overflow-x:auto;margin:.8em 0}
.wallchart table{border-collapse:collapse;font-size:1em;font-variant-numeric:tabular-nums}
.wallchart tr{background:#fff;break-inside:avoid}
.wallchart tbody tr:nth-child(even):not(.game,.member),.wallchart tr.match,.wallchart tr.team{background:#f1f3f5}
.wallchart th,.wallchart td{padding:.3em .55em;white-space:nowrap;text-align:right}
.wallchart th{border-bottom:2px solid;vertical-align:bottom}
.wallchart .left{text-align:left}
.wallchart td.wrap{white-space:normal}
.wallchart td.endless{overflow-wrap:anywhere;min-width:7em}
.wallchart .center{text-align:center}
.wallchart td.center{border-inline:1px solid #d5d9dd;min-width:1em}
.wallchart .total,.wallchart .match,.wallchart .team{font-weight:700}
.wallchart .game,.wallchart .member{break-before:avoid}
.wallchart .first:not(:first-child) td{border-top:1px solid #1a1a1a}
.wallchart .running{display:none}
.wallchart .game .total{font-weight:400}
.wallchart .whole::after{content:"½";visibility:hidden}
.wallchart .slip{break-inside:avoid;max-width:48em;padding:1.1em 0 1.3em;border-bottom:1px dashed #555}
.wallchart .slip table{width:100%}
.wallchart .slip tbody tr{background:none!important}
.wallchart .slip th{font-size:.8em;border-bottom:0}
.wallchart .slip td{height:1.7em;border:1px solid #888;width:1%}
.wallchart .slip td.wrap{width:auto}
.wallchart .slip td.blank{width:32%}
.wallchart .slip td.blank.center{width:12%}
@media screen{
.wallchart .label{position:sticky;left:0;background:inherit;background-clip:padding-box}
.wallchart .label:not(.left){box-sizing:border-box;min-width:var(--number-width)}
.wallchart .label.left{left:var(--number-width)}
.wallchart .total{position:sticky;right:0;background:inherit;background-clip:padding-box}
.wallchart td.center+.total{box-shadow:inset 1px 0 #888;padding-left:.55em}
}
@media screen and (min-width:900px){
.wallchart td.label.wrap{min-width:12em}
}
@media screen and (max-width:640px){
.wallchart{font-size:14px}
.wallchart table{width:100%}
.wallchart th,.wallchart td{padding:.35em .25em}
.wallchart th{font-size:.8em;white-space:normal}
.wallchart .detail{display:none}
.wallchart .withdrawn .label.left::after{content:" (withdrawn)"}
.wallchart .expelled .label.left::after{content:" (expelled)"}
.wallchart td.long{font-size:.9em}
.wallchart td.longer{font-size:.8em}
.wallchart td.label.left{min-width:8em}
}
@media print{
.wallchart{font-size:10pt;margin:0}
.wallchart+.wallchart{break-before:page}
.wallchart.wide{page:wallchart-wide}
.wallchart header{display:none}
.wallchart tr{background:none!important}
.wallchart .running{display:table-row}
.wallchart .running td{padding:0 0 .6em;border:0;font-size:10pt;text-align:left;white-space:normal;overflow-wrap:anywhere}
.wallchart .running .title{font-size:1.4em;font-weight:700;color:inherit;margin:0}
.wallchart .slip{max-width:99.8%}
.wallchart .scroll table{border-collapse:separate;border-spacing:0}
.wallchart .scroll{overflow:visible;margin-top:0}
.wallchart table{width:100%;font-size:var(--print-size)}
.wallchart th,.wallchart td{padding:.25em .4em}
.wallchart td{border-bottom:.5pt solid #bbb}
.wallchart td.center{border-inline:.5pt solid #bbb}
.wallchart td.center+.center{border-left:0}
}
@page wallchart-wide{size:A4 landscape}
`;

/** The styles that only a standalone page needs. */
export const PAGE_STYLES = `
body{margin:12px}
@page{size:A4;margin:12mm;@bottom-right{content:counter(page) " / " counter(pages);font:8pt system-ui,sans-serif}}
@media print{body{margin:0}}`;

/** The menus and links of a website. A link in a menu is large enough for a thumb. */
export const SITE_STYLES = `
nav{display:flex;flex-wrap:wrap;align-items:center;gap:6px;margin:0 0 10px;font:15px/1.35 system-ui,sans-serif}
nav a{padding:8px 12px;border-radius:6px;background:#e7ecf2;color:#123d73;text-decoration:none}
nav a[aria-current]{background:#123d73;color:#fff}
.wallchart a{color:#123d73;text-decoration:none}
.wallchart a:hover{text-decoration:underline}
.picture{margin:0 0 1em}
.picture svg{max-width:100%;height:auto}
.picture a{fill:#123d73}
.picture .by-round{display:none}
@media screen{.picture .tree{overflow-x:auto}.picture .tree svg{min-width:calc(.6*var(--width))}}
@media screen and (max-width:640px){nav{gap:4px;margin-bottom:6px;font-size:13px}nav a{padding:7px 9px}.picture .tree{display:none}.picture .by-round{display:block}}
@media print{nav{display:none}.wallchart a{color:inherit}}
`;

/**
 * The font and colour are inherited from the host page, and other colours are mixed from it, so an element suits both
 * light and dark pages.
 */
export const STYLES = `
:host{display:block;margin-bottom:1.5em;min-width:0;container-type:inline-size;contain-intrinsic-inline-size:36em;
--line:var(--wallchart-line,color-mix(in srgb,currentColor 35%,transparent));
--stripe:var(--wallchart-stripe,color-mix(in srgb,currentColor 7%,transparent))}
:host([hidden]),:host([revision]) slot,.running{display:none}
section{direction:ltr}
section+section{margin-top:1.5em}
h2{font-size:1.25em;margin:0}
p{margin:.2em 0}
h2,p{overflow-wrap:anywhere}
.event{font-weight:600}
.note,[role=status],.wallchart-bracket p{font-size:.87em}
[role=status]{font-style:italic}
[role=status]:empty{margin:0}
section div{overflow-x:auto;margin:.6em 0}
table{width:100%;border-collapse:collapse;font:inherit;color:inherit;font-variant-numeric:tabular-nums}
th,td{padding:var(--wallchart-padding,.3em .55em);white-space:nowrap;text-align:right}
th{border-bottom:2px solid var(--line);vertical-align:bottom}
[part~=even]:not(.game,.member),.match,.team{background:var(--stripe)}
.left{text-align:left}
.center{text-align:center}
.wrap{white-space:normal}
.endless{overflow-wrap:anywhere;min-width:7em}
.total,.match,.team{font-weight:700}
.game .total{font-weight:400}
.first:not(:first-child) td{border-top:1px solid var(--line)}
.whole::after{content:"½";visibility:hidden}
svg{display:block;font-family:Arial,Helvetica,sans-serif;fill:currentColor}
rect,path{fill:none;stroke:var(--line)}
svg>rect{display:none}
rect:has(~[font-weight=bold]){fill:var(--stripe)}
@container (max-width:34em){
table{font-size:.875em}
th,td{padding:var(--wallchart-padding,.35em .25em)}
th{font-size:.8em;white-space:normal}
.detail{display:none}
.withdrawn .label.left::after{content:" (withdrawn)"}
.expelled .label.left::after{content:" (expelled)"}
.long,.longer{font-size:.9em;overflow-wrap:anywhere;min-width:7em}
}`;

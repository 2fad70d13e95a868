/*! Bundled libraries and their licences: /notices.txt */
import{O as a}from"./chunk-FFQRH7KO.js";import{v as n}from"./chunk-75JDV36L.js";function r({count:e}){return e===0?null:n("span",{class:"audience",title:"Spectators",children:[n(a,{name:"eye"}),e," ",n("span",{children:"watching"})]})}export{r as a};

/*! Bundled libraries and their licences: /notices.txt */
import{ua as r,va as e}from"./chunk-2GATREVV.js";import{v as n}from"./chunk-GTUY6TRB.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};

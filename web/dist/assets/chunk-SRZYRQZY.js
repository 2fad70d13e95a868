/*! Bundled libraries and their licences: /notices.txt */
import{na as r,oa as e}from"./chunk-QLBHXYCO.js";import{v as n}from"./chunk-U4IVTHVR.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};

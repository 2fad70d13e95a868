/*! Bundled libraries and their licences: /notices.txt */
import{$ as r,aa as e}from"./chunk-N2SQNJRN.js";import{u as n}from"./chunk-2W4XCAHM.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};

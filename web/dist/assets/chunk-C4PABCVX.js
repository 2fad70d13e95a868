/*! Bundled libraries and their licences: /notices.txt */
import{ga as r,ha as e}from"./chunk-PLU7XU4P.js";import{v as n}from"./chunk-LYPY5IM3.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};

/*! Bundled libraries and their licences: /notices.txt */
import{ma as r,na as e}from"./chunk-IPH7NCH6.js";import{v as n}from"./chunk-QW7U5PVG.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};

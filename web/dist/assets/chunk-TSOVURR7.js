/*! Bundled libraries and their licences: /notices.txt */
import{E as r,Wa as e}from"./chunk-X7753W33.js";import{v as n}from"./chunk-H3XY2LRS.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};

/*! Bundled libraries and their licences: /notices.txt */
import{v as d}from"./chunk-IWUX42UM.js";function r({of:n}){return d("dl",{class:"figures",children:Object.entries(n).map(([e,i])=>i!==void 0&&d("div",{children:[d("dt",{children:e}),d("dd",{children:i})]},e))})}export{r as a};

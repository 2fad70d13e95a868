/*! Bundled libraries and their licences: /notices.txt */
import{ia as n}from"./chunk-4BVONDTQ.js";import{v as l}from"./chunk-QW7U5PVG.js";function e({ms:s}){return l("small",{class:"penalty",children:n.penalty(s/1e3,a=>l("i",{class:"spoken",children:a}))})}export{e as a};

/*! Bundled libraries and their licences: /notices.txt */
import{za as l}from"./chunk-IPH7NCH6.js";import{v as o}from"./chunk-QW7U5PVG.js";var n=["localhost","127.0.0.1","[::1]"];function c(){return n.includes(location.hostname)?o("p",{class:"note",children:l.localLinkOnly}):null}export{c as a};
